package io.pdfworks.engine.stamp;

/** A place along one axis of a page, which starts at the left or at the bottom. */
public enum Alignment {
  START,
  CENTER,
  END;

  /** Where something of that length starts. */
  public double offset(double length, double whole, double margin) {
    double spare = whole - length;
    double kept = Math.min(margin, spare / 2);
    return switch (this) {
      case START -> kept;
      case CENTER -> spare / 2;
      case END -> spare - kept;
    };
  }

  /** What lies between two margins. They give way where they would leave less than half. */
  public static double room(double whole, double margin) {
    return Math.max(whole - 2 * margin, whole / 2);
  }
}
