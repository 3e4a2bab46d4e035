package io.pdfworks.engine.text.unicode;

/** A character's part in the bidirectional algorithm, as UAX #9 names it and as ICU numbers it. */
enum BidiClass {
  L,
  R,
  EN,
  ES,
  ET,
  AN,
  CS,
  B,
  S,
  WS,
  ON,
  LRE,
  LRO,
  AL,
  RLE,
  RLO,
  PDF,
  NSM,
  BN,
  FSI,
  LRI,
  RLI,
  PDI;

  static BidiClass ofLevel(int level) {
    return level % 2 == 0 ? L : R;
  }

  boolean opensIsolate() {
    return this == FSI || this == LRI || this == RLI;
  }

  boolean isIsolateControl() {
    return opensIsolate() || this == PDI;
  }

  /** Rule X9. */
  boolean isPassedOver() {
    return switch (this) {
      case LRE, RLE, LRO, RLO, PDF, BN -> true;
      default -> false;
    };
  }

  /** L or R as the rules for neutrals count them, to which numbers are R; else ON. */
  BidiClass direction() {
    return switch (this) {
      case L -> L;
      case R, AL, EN, AN -> R;
      default -> ON;
    };
  }
}
