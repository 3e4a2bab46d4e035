/** The tools of the editor, which all apply the same typed edits. */
@NullMarked
package io.pdfworks.engine.tools.editing;

import org.jspecify.annotations.NullMarked;
