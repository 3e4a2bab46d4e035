/** Delivers what lies in the outbox, by SMTP or to files. */
@NullMarked
package io.pdfworks.platform.mail;

import org.jspecify.annotations.NullMarked;
