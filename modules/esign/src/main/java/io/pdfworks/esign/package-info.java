/** Signature requests. Signers have no certificates: the platform seals the finished file, once. */
@NullMarked
package io.pdfworks.esign;

import org.jspecify.annotations.NullMarked;
