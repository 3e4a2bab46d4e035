@NullMarked
package io.pdfworks.esign.files;

import org.jspecify.annotations.NullMarked;
