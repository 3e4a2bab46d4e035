@NullMarked
package io.pdfworks.esign.trail;

import org.jspecify.annotations.NullMarked;
