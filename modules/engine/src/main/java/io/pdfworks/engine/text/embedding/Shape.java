package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.text.shaping.Cluster;
import java.util.List;

/**
 * A glyph of an embedded font: any number of the original font's glyphs, placed together.
 *
 * @param advance in the font's own units, as all lengths here
 */
record Shape(List<Cluster.Part> parts, int advance) {}
