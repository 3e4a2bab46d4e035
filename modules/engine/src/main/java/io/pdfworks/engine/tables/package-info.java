/** Finds the tables of a page by its rules, its fills and the way that its words line up. */
@NullMarked
package io.pdfworks.engine.tables;

import org.jspecify.annotations.NullMarked;
