@NullMarked
package io.pdfworks.esign.signing;

import org.jspecify.annotations.NullMarked;
