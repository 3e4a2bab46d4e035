package io.pdfworks.engine.redact.report;

/** The report's colours, as PDF spells them. Nothing is said by colour alone. */
enum Tint {
  TEXT(".1 .12 .16", ".955 .96 .97"),
  QUIET(".38 .41 .46", ".82 .84 .87"),
  GOOD(".05 .42 .24", ".91 .97 .93"),
  CAUTION(".58 .3 .02", "1 .96 .87");

  private final String strong;
  private final String pale;

  Tint(String strong, String pale) {
    this.strong = strong;
    this.pale = pale;
  }

  String strong() {
    return strong;
  }

  String pale() {
    return pale;
  }
}
