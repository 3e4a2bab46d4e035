/**
 * Reads one page into a draft: its lines with their looks and links, its tables and its entries.
 */
@NullMarked
package io.pdfworks.engine.analysis.page;

import org.jspecify.annotations.NullMarked;
