package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.font.ToUnicode;

/** Writes the operators that show codes, and keeps count of how far they reach. */
public final class Pen {
  private final StringBuilder items = new StringBuilder();
  private boolean isInString;
  private int pendingMove;
  private int width;

  /** In thousandths of an em. */
  public int width() {
    return width;
  }

  /** One {@code TJ} for what was shown since the last call. */
  public String flush() {
    closeString();
    String operator = "[" + items + "] TJ";
    items.setLength(0);
    return operator;
  }

  void move(int distance) {
    pendingMove += distance;
    width += distance;
  }

  void show(int code, int advance) {
    if (pendingMove != 0) {
      closeString();
      items.append(-pendingMove);
      pendingMove = 0;
    }
    if (!isInString) {
      items.append('<');
      isInString = true;
    }
    ToUnicode.appendHex(items, code, 2);
    width += advance;
  }

  private void closeString() {
    if (isInString) {
      items.append('>');
      isInString = false;
    }
  }
}
