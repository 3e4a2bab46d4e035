package io.pdfworks.engine.text;

import io.pdfworks.engine.text.unicode.Script;

/** A stretch of a line that has one family, one script and one bidi level. */
record Run(int start, int end, Family family, Script script, int level) {
  boolean isRightToLeft() {
    return level % 2 == 1;
  }
}
