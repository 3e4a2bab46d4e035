package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.text.Font;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.text.Wrap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;

/** Sets the report's text. It quotes files, so it must take any character without refusing. */
final class Type {
  private static final Font BOLD = new Font(Font.Kind.SANS, true, false);
  private static final String PARAM = "file";

  /** More than any cell of the report has room for. */
  private static final int LONGEST = 700;

  private final Typesetter typesetter;
  private final Map<Integer, Boolean> drawable = new HashMap<>();

  Type(Host host) {
    typesetter = new Typesetter(host);
    typesetter.width("a", BOLD, PARAM);
    typesetter.width("a", Font.PLAIN, PARAM);
  }

  COSDictionary fonts() {
    return typesetter.fonts();
  }

  /** For the report's own words. */
  TextLine line(String text, boolean bold) {
    return typesetter.set(text, bold ? BOLD : Font.PLAIN, PARAM);
  }

  /**
   * As much as fits in that many lines, with an ellipsis for the rest.
   *
   * @param room in ems
   */
  List<TextLine> lines(String quoted, double room, int most) {
    String start = Wording.shortened(quoted, LONGEST);
    List<String> lines;
    try {
      lines = wrapped(printable(start), room);
    } catch (ToolException _) {
      // Each character can be drawn, but not these together.
      lines = wrapped("?", room);
    }
    List<TextLine> set = new ArrayList<>();
    for (int at = 0; at < Math.min(most, lines.size()); at++) {
      boolean isLast = at + 1 == Math.min(most, lines.size());
      boolean isCut = isLast && (lines.size() > most || start.length() < quoted.length());
      set.add(line(lines.get(at) + (isCut ? "…" : ""), false));
    }
    return set;
  }

  private List<String> wrapped(String text, double room) {
    return Wrap.lines(text, room - 1, line -> typesetter.width(line, Font.PLAIN, PARAM));
  }

  private String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (c == '\n') {
        printable.append(" ¶ ");
      } else {
        printable.appendCodePoint(drawable.computeIfAbsent(c, this::canDraw) ? c : '?');
      }
      at += Character.charCount(c);
    }
    return printable.toString();
  }

  private boolean canDraw(int character) {
    try {
      typesetter.width(new String(Character.toChars(character)), Font.PLAIN, PARAM);
      return true;
    } catch (ToolException _) {
      return false;
    }
  }
}
