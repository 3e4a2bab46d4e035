@NullMarked
package io.pdfworks.engine.signature;

import org.jspecify.annotations.NullMarked;
