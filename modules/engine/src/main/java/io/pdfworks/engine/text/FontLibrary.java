package io.pdfworks.engine.text;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.text.embedding.Typeface;
import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.shaping.Shaper;
import io.pdfworks.engine.text.unicode.Characters;
import io.pdfworks.engine.text.unicode.Normalizer;
import io.pdfworks.engine.text.unicode.Script;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** The fonts and tables that ship with PDFWorks, each loaded when it is first needed. */
final class FontLibrary {
  final Characters characters;
  final Normalizer normalizer;

  private final Host host;
  private final Map<Family, IntPredicate> coverage = new HashMap<>();
  private final Map<String, Typeface> typefaces = new HashMap<>();
  private final Map<Use, Shaper> shapers = new HashMap<>();

  private record Use(Face face, Script script) {}

  FontLibrary(Host host) {
    this.host = host;
    characters = new Characters(host);
    normalizer = new Normalizer(characters);
  }

  /** The characters that the family has. Asking does not load it. */
  IntPredicate coverage(Family family) {
    return coverage.computeIfAbsent(family, _ -> characters.set(family.fontName(false, false)));
  }

  /** A style that the family lacks is made from the regular font. */
  Typeface typeface(Family family, boolean bold, boolean italic) {
    // Handwriting leans already.
    boolean leans = italic && family != Family.GREAT_VIBES;
    String name = family.fontName(bold, leans);
    Typeface typeface = typefaces.get(name);
    if (typeface == null) {
      if (characters.hasSet(name)) {
        typeface = Typeface.load(host, name);
      } else if (leans) {
        typeface = typeface(family, bold, false).slanted(name);
      } else {
        typeface = typeface(family, false, false).thickened(name);
      }
      typefaces.put(name, typeface);
    }
    return typeface;
  }

  Shaper shaper(Face face, Script script) {
    return shapers.computeIfAbsent(
        new Use(face, script), _ -> new Shaper(face, script, characters, normalizer));
  }
}
