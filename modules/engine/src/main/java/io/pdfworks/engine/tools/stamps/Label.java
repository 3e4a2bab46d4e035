package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.stamp.Position;

/**
 * Text at one place on a page.
 *
 * @param param the option that the text came from
 */
record Label(Position position, String text, String param) {}
