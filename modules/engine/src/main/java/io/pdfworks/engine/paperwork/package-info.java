@NullMarked
package io.pdfworks.engine.paperwork;

import org.jspecify.annotations.NullMarked;
