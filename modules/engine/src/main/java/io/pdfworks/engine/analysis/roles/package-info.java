/** Decides, with all pages in view, what each passage is: a heading, an item, a running head. */
@NullMarked
package io.pdfworks.engine.analysis.roles;

import org.jspecify.annotations.NullMarked;
