package io.pdfworks.engine.image.jpx;

/** Low or high frequencies across, and down. The high ones stand at odd places. */
enum Band {
  LL(0, 0),
  HL(1, 0),
  LH(0, 1),
  HH(1, 1);

  final int oddX;
  final int oddY;

  Band(int oddX, int oddY) {
    this.oddX = oddX;
    this.oddY = oddY;
  }
}
