package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Footnotes;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.search.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes the text of paragraphs, with its emphasis, links and footnote marks. */
final class Phrases {
  /** A footnote that has been referred to, and is yet to be written. */
  record Note(int number, Block block) {}

  /** What runs must share to be written as one. */
  private record Manner(String marks, String element, String address) {}

  private static final String CODE = "code";

  private final Footnotes footnotes;
  private final List<Note> due = new ArrayList<>();
  private int notes;

  Phrases(Footnotes footnotes) {
    this.footnotes = footnotes;
  }

  List<Note> takeNotes() {
    List<Note> taken = List.copyOf(due);
    due.clear();
    return taken;
  }

  /** Line feeds stay bare, and a space at either end stays. */
  String of(List<Run> runs, boolean showsEmphasis) {
    Emphasis out = new Emphasis();
    for (int at = 0; at < runs.size(); ) {
      Block note = footnotes.at(runs.get(at));
      if (note != null) {
        due.add(new Note(++notes, note));
        out.add("[^" + notes + "]", "", 0);
        out.addText(runs.get(at++).text().endsWith(" ") ? " " : "", "");
        continue;
      }
      Manner manner = mannerOf(runs.get(at), showsEmphasis);
      StringBuilder text = new StringBuilder();
      while (at < runs.size()
          && footnotes.at(runs.get(at)) == null
          && mannerOf(runs.get(at), showsEmphasis).equals(manner)) {
        text.append(runs.get(at++).text());
      }
      write(evened(text), manner, out);
    }
    return out.write();
  }

  private static Manner mannerOf(Run run, boolean showsEmphasis) {
    Look look = run.look();
    String element =
        look.is(Look.Trait.RAISED)
            ? "sup"
            : look.is(Look.Trait.LOWERED) ? "sub" : look.is(Look.Trait.MONOSPACED) ? CODE : "";
    String address = run.link() instanceof Link.ToAddress link ? link.url() : "";
    // Two pieces of code that touched would run their backticks together.
    boolean isEmphasised = showsEmphasis && !element.equals(CODE);
    return new Manner(isEmphasised ? Emphasis.marksOf(look) : "", element, address);
  }

  private static void write(String text, Manner manner, Emphasis out) {
    String core = text.trim();
    if (core.isEmpty() || (manner.element().isEmpty() && manner.address().isEmpty())) {
      out.addText(Escapes.text(text), manner.marks());
      return;
    }
    String line = core.replace('\n', ' ');
    String markdown =
        switch (manner.element()) {
          case "" -> Escapes.text(line);
          case CODE -> Escapes.code(line);
          default ->
              "<" + manner.element() + ">" + Escapes.text(line) + "</" + manner.element() + ">";
        };
    if (!manner.address().isEmpty()) {
      markdown = "[" + markdown + "](" + Escapes.address(manner.address()) + ")";
    }
    int start = text.indexOf(core);
    out.addText(text.substring(0, start), "");
    out.add(markdown, manner.marks(), core.length());
    out.addText(text.substring(start + core.length()), "");
  }

  /** With one plain space for each row of spaces of any kind, and no control characters. */
  private static String evened(StringBuilder text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Alphabet.isLineEnd(c)) {
        out.append('\n');
      } else if (c >= ' ' && !Alphabet.isSpace(c)) {
        out.append(c);
      } else if (out.isEmpty() || out.charAt(out.length() - 1) != ' ') {
        out.append(' ');
      }
    }
    return out.toString();
  }

  /** Those that are not blank, trimmed. */
  static List<String> linesOf(String markdown) {
    return Arrays.stream(markdown.split("\n", -1))
        .map(String::trim)
        .filter(line -> !line.isEmpty())
        .toList();
  }
}
