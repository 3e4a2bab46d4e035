/** Tools that choose and order pages. */
@NullMarked
package io.pdfworks.engine.tools.pages;

import org.jspecify.annotations.NullMarked;
