package io.pdfworks.engine.content;

/** The kinds of token in content. */
public enum Token {
  NUMBER,
  NAME,
  STRING,
  HEX_STRING,
  /** An array's or a dictionary's opening bracket. */
  OPEN,
  CLOSE,
  /** An operator, or true, false or null. */
  WORD,
  /** A delimiter out of place, or a string that never ends. */
  JUNK,
  END
}
