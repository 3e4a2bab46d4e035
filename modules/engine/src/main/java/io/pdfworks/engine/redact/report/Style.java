package io.pdfworks.engine.redact.report;

import java.util.ArrayList;
import java.util.List;

/**
 * The report's type. It is set in fonts that every viewer has, and measured roughly, so that a
 * browser has nothing to fetch in the middle of a run.
 */
enum Style {
  TITLE("Helvetica-Bold", 24),
  FIGURE("Helvetica-Bold", 18),
  VERDICT("Helvetica-Bold", 14),
  HEADING("Helvetica-Bold", 12),
  BODY("Helvetica", 10),
  SMALL("Helvetica", 9),
  COLUMN("Helvetica-Bold", 9),
  CODE("Courier-Bold", 10);

  private final String font;
  private final double size;

  Style(String font, double size) {
    this.font = font;
    this.size = size;
  }

  String font() {
    return font;
  }

  double size() {
    return size;
  }

  /** Exact for figures in Helvetica, and within a few per cent for words. */
  double width(String text) {
    return size * text.chars().mapToDouble(Style::advance).sum();
  }

  List<String> wrapped(String text, double width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ", -1)) {
      if (!line.isEmpty() && width(line + " " + word) > width) {
        lines.add(line);
        line = "";
      }
      line += line.isEmpty() ? word : " " + word;
    }
    lines.add(line);
    return lines;
  }

  private static double advance(int c) {
    return switch (c) {
      case 'i', 'j', 'l' -> 0.222;
      case ' ', ',', '.', ':', 'f', 't', 'I' -> 0.278;
      case 'r', '-', '(', ')' -> 0.333;
      case 'c', 'k', 's', 'v', 'x', 'y', 'z' -> 0.5;
      case 'm', 'M' -> 0.833;
      default -> c == 'w' || (c >= 'A' && c <= 'Z') ? 0.722 : 0.556;
    };
  }
}
