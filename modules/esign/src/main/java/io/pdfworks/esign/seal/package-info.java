@NullMarked
package io.pdfworks.esign.seal;

import org.jspecify.annotations.NullMarked;
