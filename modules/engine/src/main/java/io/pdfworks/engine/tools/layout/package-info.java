/** Tools that change the size of pages or what lies on a sheet. */
@NullMarked
package io.pdfworks.engine.tools.layout;

import org.jspecify.annotations.NullMarked;
