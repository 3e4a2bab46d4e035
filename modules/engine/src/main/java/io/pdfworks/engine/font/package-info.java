/** Font programs: reading their tables, and cutting them down to the glyphs in use. */
@NullMarked
package io.pdfworks.engine.font;

import org.jspecify.annotations.NullMarked;
