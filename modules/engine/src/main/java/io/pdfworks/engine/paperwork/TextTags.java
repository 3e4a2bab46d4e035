package io.pdfworks.engine.paperwork;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.scene.reading.Reading;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds tags such as <code>{{signature, 1}}</code> in a page's text. */
final class TextTags {
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)\\{\\{\\s*(signature|initials?|name|e-?mail|date|text|number|checkbox)\\s*(?:,\\s*r?([0-9]{1,2})\\s*)?(?:,([^{}]{1,80}))?}}");

  /** In points: tags are often set tiny or in white, and a signature needs room. */
  private static final Map<String, Double> LEAST_HEIGHTS =
      Map.of("signature", 32.0, "initials", 22.0, "checkbox", 12.0);

  private static final Map<String, Double> LEAST_WIDTHS =
      Map.of("signature", 140.0, "name", 120.0, "email", 140.0, "initials", 40.0);

  record Tag(String kind, int recipient, String label, List<Glyph> glyphs) {
    /** It grows up and to the right from the tag's corner. */
    Blank on(int page, PageFrame frame) {
      Bounds text =
          glyphs.stream()
              .map(glyph -> glyph.area().transformed(frame.toDisplay()).bounds())
              .reduce(Bounds.NONE, Bounds::union);
      double height = Math.max(text.height(), LEAST_HEIGHTS.getOrDefault(kind, 14.0));
      boolean isBox = kind.equals("checkbox");
      double width = isBox ? height : Math.max(text.width(), LEAST_WIDTHS.getOrDefault(kind, 60.0));
      Bounds seen =
          new Bounds(text.left(), text.bottom(), text.left() + width, text.bottom() + height);
      return new Blank(
          kind,
          Place.seenAt(page, Place.keptOn(frame, seen), frame),
          recipient,
          "",
          label,
          !isBox,
          List.of());
    }
  }

  private TextTags() {}

  static List<Tag> in(Scene scene) {
    List<Tag> tags = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    for (Passage passage : Reading.of(scene)) {
      for (Matcher tag = TAG.matcher(passage.text().replace('\u00a0', ' ')); tag.find(); ) {
        List<Glyph> glyphs = passage.glyphs(tag.start(), tag.end());
        if (!glyphs.isEmpty() && seen.add(glyphs.get(0).index())) {
          String kind =
              tag.group(1)
                  .toLowerCase(Locale.ROOT)
                  .replace("-", "")
                  .replaceFirst("^initial$", "initials");
          tags.add(
              new Tag(
                  kind,
                  tag.group(2) == null ? 1 : Integer.parseInt(tag.group(2)),
                  Objects.requireNonNullElse(tag.group(3), "").strip(),
                  glyphs));
        }
      }
    }
    return tags;
  }

  static List<Glyph> glyphsIn(Scene scene) {
    return in(scene).stream().flatMap(tag -> tag.glyphs().stream()).toList();
  }
}
