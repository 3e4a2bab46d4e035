@NullMarked
package io.pdfworks.esign.course;

import org.jspecify.annotations.NullMarked;
