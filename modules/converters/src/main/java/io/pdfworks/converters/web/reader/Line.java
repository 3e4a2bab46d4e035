package io.pdfworks.converters.web.reader;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The runs of one paragraph, with white space folded as a browser folds it. */
final class Line {
  private final List<Run> runs = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private Look look = Look.PLAIN;
  private @Nullable Link link;

  /** White space that counts only if more text follows. */
  private final StringBuilder gap = new StringBuilder();

  boolean isEmpty() {
    return runs.isEmpty() && text.isEmpty();
  }

  /** Whether two line breaks in a row have come, which is how some writers end a paragraph. */
  boolean endsInBlankLine() {
    return gap.indexOf("\n\n") >= 0;
  }

  void add(String more, Setting setting) {
    boolean isCode = setting.role() == Role.CODE;
    for (char c : more.replace("\r\n", "\n").replace('\r', '\n').toCharArray()) {
      if (c == '\n' && (isCode || setting.keepsLines())) {
        breakLine();
      } else if (Character.isWhitespace(c) || c == '\u00a0') {
        if (isCode || (gap.isEmpty() && !isEmpty())) {
          gap.append(isCode && c == '\t' ? c : ' ');
        }
      } else if (!Character.isISOControl(c) && "\u00ad\u200b\ufeff".indexOf(c) < 0) {
        append(c, isCode ? Setting.PLAIN : setting);
      }
    }
  }

  void breakLine() {
    gap.setLength(gap.lastIndexOf("\n") + 1);
    gap.append(isEmpty() ? "" : "\n");
  }

  /** For a block within code or a heading, which stays one paragraph. */
  void endLine(Setting setting) {
    if (setting.role() != Role.CODE) {
      add(" ", setting);
    } else if (gap.indexOf("\n") < 0) {
      breakLine();
    }
  }

  /** Leaves it empty. */
  List<Run> take() {
    endRun();
    List<Run> taken = List.copyOf(runs);
    runs.clear();
    gap.setLength(0);
    return taken;
  }

  /** A space between two looks has only what they share, so that no emphasis ends in one. */
  private void append(char c, Setting setting) {
    if (!gap.isEmpty()) {
      Set<Look.Trait> shared = new HashSet<>(look.traits());
      shared.retainAll(setting.look().traits());
      changeTo(Look.of(shared), Objects.equals(link, setting.link()) ? link : null);
      text.append(gap);
      gap.setLength(0);
    }
    changeTo(setting.look(), setting.link());
    text.append(c);
  }

  private void changeTo(Look nextLook, @Nullable Link nextLink) {
    if (!nextLook.equals(look) || !Objects.equals(nextLink, link)) {
      endRun();
      look = nextLook;
      link = nextLink;
    }
  }

  private void endRun() {
    if (!text.isEmpty()) {
      runs.add(new Run(text.toString(), look, link));
      text.setLength(0);
    }
  }
}
