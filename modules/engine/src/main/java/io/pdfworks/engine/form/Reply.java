package io.pdfworks.engine.form;

import java.util.List;

/** What a word says to a question of yes or no, as people type it and spreadsheets export it. */
enum Reply {
  YES("true yes y x 1 1.0 on checked ✓ ✔ ☑ ☒ ja oui si sí wahr vrai verdadero vero waar"),
  NO("false no n 0 0.0 off unchecked - ☐ nein non nee falsch faux falso onwaar");

  private final String words;

  Reply(String words) {
    this.words = words;
  }

  boolean isGivenBy(String text) {
    return List.of(words.split(" ", -1)).contains(Names.folded(text));
  }
}
