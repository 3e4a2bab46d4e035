package io.pdfworks.engine.search;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks a preset's recognizer about each place in each reading of the text. */
record PresetFinder(Preset preset, Needle needle) implements Finder {
  private static final int CHECKPOINT_MASK = 0xfff;

  /** A range of folded text. */
  record Span(int from, int to) {}

  @Override
  public Folding folding() {
    return Folding.LOOSE;
  }

  @Override
  public List<Match> find(Folded text, Progress progress) {
    List<Match> matches = new ArrayList<>();
    for (Folded reading : text.readings()) {
      for (int at = 0; at < reading.length(); at++) {
        if ((at & CHECKPOINT_MASK) == 0) {
          progress.checkpoint();
        }
        Span span = around(reading, at);
        if (span != null) {
          matches.add(reading.match(span.from(), span.to(), needle));
        }
      }
    }
    return Finder.merged(matches);
  }

  private @Nullable Span around(Folded text, int at) {
    return switch (preset) {
      case EMAIL -> text.at(at) == '@' ? Emails.around(text, at) : null;
      case IBAN -> Accounts.iban(text, at);
      case CARD -> Digits.beginAt(text, at) ? Accounts.card(new Digits(text, at)) : null;
      case SSN -> Digits.beginAt(text, at) ? Accounts.socialSecurity(new Digits(text, at)) : null;
      case PHONE -> Digits.beginAt(text, at) ? Phones.of(new Digits(text, at)) : null;
      case DATE ->
          Digits.beginAt(text, at) ? Dates.numeric(new Digits(text, at)) : Dates.written(text, at);
    };
  }
}
