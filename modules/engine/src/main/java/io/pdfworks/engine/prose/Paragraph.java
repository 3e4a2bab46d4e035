package io.pdfworks.engine.prose;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Text that flows. Its lines are joined and its hyphenated words mended, so a line feed in a run is
 * one that the writer meant, as in an address or in code.
 *
 * @param level of a heading, from 1 to 6; of a list item, how deep it lies, from 1; else 0
 * @param marker of a list item, as printed: {@code •}, {@code 3.}, {@code (b)}. It is not in the
 *     runs.
 * @param continues whether it is the rest of the last paragraph of its role, which a column, a page
 *     or a figure cut short. The two join as they are: the first part ends in a space if one
 *     belongs there.
 */
public record Paragraph(
    Role role, int level, String marker, List<Run> runs, Form form, boolean continues, Box box)
    implements Element {

  public enum Role {
    BODY,
    HEADING,
    BULLETED,
    NUMBERED,
    CAPTION,
    QUOTE,
    CODE,
    FOOTNOTE
  }

  public static Paragraph of(Role role, int level, String marker, List<Run> runs) {
    return new Paragraph(role, level, marker, runs, Form.PLAIN, false, Box.NONE);
  }

  public static Paragraph of(String text) {
    return of(Role.BODY, 0, "", List.of(Run.of(text)));
  }

  public boolean isItem() {
    return role == Role.BULLETED || role == Role.NUMBERED;
  }

  public String text() {
    return runs.stream().map(Run::text).collect(Collectors.joining());
  }
}
