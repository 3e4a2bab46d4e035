@NullMarked
package io.pdfworks.esign.sending;

import org.jspecify.annotations.NullMarked;
