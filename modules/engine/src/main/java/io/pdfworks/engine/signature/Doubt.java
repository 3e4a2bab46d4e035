package io.pdfworks.engine.signature;

/** Why a signature cannot be called intact. */
final class Doubt extends RuntimeException {
  private final boolean isBroken;
  private final String reason;

  private Doubt(boolean isBroken, String reason) {
    this.isBroken = isBroken;
    this.reason = reason;
  }

  static Doubt broken(String reason) {
    return new Doubt(true, reason);
  }

  static Doubt unsupported(String what) {
    return new Doubt(false, "It uses " + what + ", which cannot be checked here.");
  }

  String integrity() {
    return isBroken ? "broken" : "unknown";
  }

  String reason() {
    return reason;
  }
}
