@NullMarked
package io.pdfworks.api.limits;

import org.jspecify.annotations.NullMarked;
