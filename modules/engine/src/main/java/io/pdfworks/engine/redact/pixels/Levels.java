package io.pdfworks.engine.redact.pixels;

/** The levels at which a flat area could lie, given the samples that are seen in it. */
record Levels(int least, int most) {
  static final Levels ANY = new Levels(0, 255);

  /** Those within a tolerance of each sample of a block whose bit is set. */
  static Levels near(int[] samples, long chosen, int tolerance) {
    int least = 0;
    int most = 255;
    for (int i = 0; i < samples.length; i++) {
      if (((chosen >> i) & 1) != 0) {
        least = Math.max(least, samples[i] - tolerance);
        most = Math.min(most, samples[i] + tolerance);
      }
    }
    return new Levels(least, most);
  }

  Levels and(Levels other) {
    return new Levels(Math.max(least, other.least), Math.min(most, other.most));
  }

  boolean contains(int level) {
    return least <= level && level <= most;
  }

  boolean isEmpty() {
    return least > most;
  }
}
