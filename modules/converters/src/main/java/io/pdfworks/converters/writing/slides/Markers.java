package io.pdfworks.converters.writing.slides;

import io.pdfworks.converters.ooxml.Bullets;
import io.pdfworks.converters.ooxml.Count;
import io.pdfworks.engine.prose.Paragraph;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.apache.poi.xslf.usermodel.XSLFTextParagraph;
import org.apache.poi.xslf.usermodel.XSLFTextRun;
import org.jspecify.annotations.Nullable;

/** The bullets and numbers of one shape's lists. */
final class Markers {
  private static final Map<String, AutoNumberingScheme> SCHEMES =
      Arrays.stream(AutoNumberingScheme.values())
          .collect(Collectors.toMap(Enum::name, scheme -> scheme));

  private static final Map<String, String> PUNCTUATION =
      Map.of(".", "Period", ")", "ParenRight", "()", "ParenBoth");
  private static final int LEVELS = 9;

  /** PowerPoint counts on while the items of a level name the same start. */
  private record Open(Count last, int start) {}

  private final NavigableMap<Integer, Open> open = new TreeMap<>();

  /** Call this for every paragraph, since any other ends the lists. */
  void mark(XSLFTextParagraph into, Paragraph paragraph) {
    int level = paragraph.isItem() ? Math.clamp(paragraph.level(), 1, LEVELS) : 0;
    open.tailMap(level, false).clear();
    if (level == 0) {
      return;
    }
    into.setIndentLevel(level - 1);
    Open list = open.remove(level);
    Count last = list == null ? null : list.last();
    Count count = Count.of(paragraph.marker(), last);
    AutoNumberingScheme scheme = count == null ? null : schemeOf(count);
    String bullet = Bullets.of(paragraph);
    if (count != null && scheme != null) {
      int start = list != null && count.follows(last) ? list.start() : count.value();
      open.put(level, new Open(count, start));
      into.setBulletAutoNumber(scheme, start);
    } else if (bullet.length() == 1) {
      into.setBulletCharacter(bullet);
    } else if (!into.getTextRuns().isEmpty()) {
      // A slide's bullet is one character, so a marker such as 2.1 can only be text.
      XSLFTextRun first = into.getTextRuns().getFirst();
      first.setText(bullet + "\t" + first.getRawText());
    }
  }

  private static @Nullable AutoNumberingScheme schemeOf(Count count) {
    String digits =
        switch (count.digits()) {
          case DECIMAL -> "arabic";
          case SMALL_LETTERS -> "alphaLc";
          case CAPITALS -> "alphaUc";
          case SMALL_ROMAN -> "romanLc";
          case CAPITAL_ROMAN -> "romanUc";
        };
    return SCHEMES.get(digits + PUNCTUATION.getOrDefault(count.before() + count.after(), ""));
  }
}
