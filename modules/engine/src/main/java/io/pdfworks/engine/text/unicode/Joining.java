package io.pdfworks.engine.text.unicode;

/** How a letter of a cursive script connects to its neighbours. In the order of ICU's numbers. */
public enum Joining {
  NONE,
  CAUSING,
  DUAL,
  LEFT,
  RIGHT,
  TRANSPARENT;

  public boolean joinsPrevious() {
    return this == CAUSING || this == DUAL || this == RIGHT;
  }

  public boolean joinsNext() {
    return this == CAUSING || this == DUAL || this == LEFT;
  }
}
