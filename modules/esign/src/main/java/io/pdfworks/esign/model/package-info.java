@NullMarked
package io.pdfworks.esign.model;

import org.jspecify.annotations.NullMarked;
