package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;

/** Reads plain text: empty lines part paragraphs, and a dash or a number opens an item. */
final class PlainProse {
  private static final int SPACES_A_LEVEL = 2;
  private static final int MOST_DIGITS = 3;

  private PlainProse() {}

  static Prose of(String text, Progress progress) {
    List<Element> body = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (String line : (text + "\n").split("\n", -1)) {
      progress.checkpoint();
      if (!lines.isEmpty() && (line.trim().isEmpty() || !markerOf(line).isEmpty())) {
        body.add(paragraphOf(lines));
        lines.clear();
      }
      if (!line.trim().isEmpty()) {
        lines.add(line);
      }
    }
    return new Prose("", "", List.of(Folio.of(1, body)));
  }

  private static Paragraph paragraphOf(List<String> lines) {
    String text = String.join("\n", lines);
    String marker = markerOf(lines.get(0));
    if (marker.isEmpty()) {
      return Paragraph.of(text);
    }
    int indent = text.indexOf(marker);
    return Paragraph.of(
        marker.length() == 1 ? Paragraph.Role.BULLETED : Paragraph.Role.NUMBERED,
        1 + text.substring(0, indent).replace("\t", "    ").length() / SPACES_A_LEVEL,
        marker,
        List.of(Run.of(text.substring(indent + marker.length()))));
  }

  private static String markerOf(String line) {
    String rest = line.trim().replace('\t', ' ');
    String word = rest.substring(0, Math.max(0, rest.indexOf(' ')));
    boolean isNumber =
        word.length() >= 2
            && word.length() <= MOST_DIGITS + 1
            && (word.endsWith(".") || word.endsWith(")"))
            && word.chars().limit(word.length() - 1).allMatch(c -> c >= '0' && c <= '9');
    return isNumber || List.of("-", "*", "•").contains(word) ? word : "";
  }
}
