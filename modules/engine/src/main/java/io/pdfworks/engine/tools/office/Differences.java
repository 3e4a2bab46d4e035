package io.pdfworks.engine.tools.office;

import io.pdfworks.engine.facilities.OfficePrinter.Notes;
import io.pdfworks.engine.facilities.OfficePrinter.Substitute;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Warnings.Code;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Puts into words where a printout differs from its file. */
final class Differences {
  /** Free fonts whose every letter is as wide as that of the font that they stand in for. */
  private static final Map<String, List<String>> SAME_WIDTHS =
      Map.of(
          "calibri", List.of("Carlito"),
          "cambria", List.of("Caladea"),
          "arial", List.of("Liberation Sans", "Arimo"),
          "helvetica", List.of("Liberation Sans", "Arimo", "Nimbus Sans"),
          "arial narrow", List.of("Liberation Sans Narrow"),
          "times new roman", List.of("Liberation Serif", "Tinos"),
          "times", List.of("Liberation Serif", "Tinos", "Nimbus Roman"),
          "courier new", List.of("Liberation Mono", "Cousine"),
          "courier", List.of("Liberation Mono", "Cousine", "Nimbus Mono PS"),
          "georgia", List.of("Gelasio"));

  /** Below this, type of 11 points is under 6. */
  private static final int LEGIBLE_PERCENT = 55;

  private final Warnings warnings;

  private Differences(Warnings warnings) {
    this.warnings = warnings;
  }

  static void warnOf(Notes notes, Warnings warnings) {
    Differences differences = new Differences(warnings);
    differences.fonts(notes.fonts());
    differences.omissions(notes);
    differences.list(
        Code.SHEET_SHRUNK,
        "To fit the page, sheets were made so small that they are hard to read on paper: ",
        notes.shrunkSheets().stream().filter(sheet -> sheet.percent() < LEGIBLE_PERCENT).toList(),
        sheet -> Wording.quoted(sheet.name()) + " to " + sheet.percent() + "%",
        "Choose larger paper, or leave out some columns.");
    if (notes.wasLocked()) {
      warnings.add(
          Code.PROTECTION_REMOVED,
          "The file has a password. The PDF has none: anyone who has it can open, copy and print it.");
    }
  }

  private void fonts(List<Substitute> fonts) {
    list(
        Code.FONT_SUBSTITUTED,
        "The server lacks some fonts, so lines and pages may break elsewhere: ",
        fonts.stream().filter(font -> !keepsWidths(font)).toList(),
        Differences::describe,
        "Embed the fonts in the file, or have them installed on the server.");
    list(
        Code.FONT_SUBSTITUTED,
        "Some fonts were replaced with metric-compatible ones: ",
        fonts.stream().filter(Differences::keepsWidths).toList(),
        Differences::describe,
        "The letters look a little different and take the same room.");
  }

  private void omissions(Notes notes) {
    list(
        Code.HIDDEN_PARTS_SKIPPED,
        "Hidden slides were left out: ",
        notes.hiddenSlides(),
        String::valueOf,
        "Unhide them to have them in the PDF.");
    list(
        Code.HIDDEN_PARTS_SKIPPED,
        "Hidden sheets were left out: ",
        notes.hiddenSheets(),
        Wording::quoted,
        "Unhide them to have them in the PDF.");
    list(
        Code.LINKED_FILES_SKIPPED,
        "The file links to others, which were not loaded: ",
        notes.linkedFiles(),
        Wording::quoted,
        "The PDF shows what was last saved of them, if anything. Embed them and save again.");
    if (notes.hasMacros()) {
      warnings.add(
          Code.SCRIPTS_NOT_RUN,
          "The file has macros, which were not run. The PDF shows it as it was last saved.");
    }
  }

  private <T> void list(
      Code code, String cause, List<T> items, Function<T, String> spelling, String remedy) {
    if (!items.isEmpty()) {
      warnings.add(
          code, cause + Warnings.some(items.stream().map(spelling).toList()) + ". " + remedy);
    }
  }

  private static boolean keepsWidths(Substitute font) {
    return SAME_WIDTHS
        .getOrDefault(font.wanted().toLowerCase(Locale.ROOT), List.of())
        .contains(font.used());
  }

  private static String describe(Substitute font) {
    return Wording.quoted(font.wanted()) + " became " + Wording.quoted(font.used());
  }
}
