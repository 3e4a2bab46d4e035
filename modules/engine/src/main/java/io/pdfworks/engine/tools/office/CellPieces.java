package io.pdfworks.engine.tools.office;

import java.util.ArrayList;
import java.util.List;

/** Cuts a cell's text into pieces that each take about so many lines, between words if it can. */
final class CellPieces {
  private CellPieces() {}

  static List<String> of(String text, int lettersInALine, int mostLines) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    int lastGap = 0;
    int room = lettersInALine * mostLines;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      room -= c == '\n' ? lettersInALine : c < '\u2e80' ? 1 : 2;
      lastGap = c <= ' ' ? at : lastGap;
      if (room < 0 && !Character.isLowSurrogate(c)) {
        int end = lastGap > start && at - lastGap < lettersInALine ? lastGap : at;
        pieces.add(text.substring(start, end).strip());
        start = end;
        room = lettersInALine * mostLines;
      }
    }
    pieces.add(text.substring(start).strip());
    return pieces;
  }
}
