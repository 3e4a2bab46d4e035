package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.compare.Change;

/** The report's colours, as PDF spells them. Nothing is said by colour alone. */
enum Ink {
  TEXT(".1 .12 .16", ".955 .96 .97"),
  QUIET(".38 .41 .46", ".82 .84 .87"),
  OLD(".7 .1 .1", "1 .8 .8"),
  NEW(".05 .42 .24", ".72 .94 .78"),
  MOVED(".12 .3 .7", ".8 .87 1");

  private final String strong;
  private final String pale;

  Ink(String strong, String pale) {
    this.strong = strong;
    this.pale = pale;
  }

  static Ink of(Change change, boolean isOld) {
    if (change.kind() == Change.Kind.MOVED) {
      return MOVED;
    }
    return isOld ? OLD : NEW;
  }

  String strong() {
    return strong;
  }

  String pale() {
    return pale;
  }
}
