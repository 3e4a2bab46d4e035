/** PDF's standard security handler: passwords, permissions, and AES-256 for what is written. */
@NullMarked
package io.pdfworks.engine.encrypt;

import org.jspecify.annotations.NullMarked;
