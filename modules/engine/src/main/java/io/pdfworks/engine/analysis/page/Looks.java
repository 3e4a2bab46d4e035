package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Show;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;

/** The looks of one document, each made once. */
final class Looks {
  private static final int FILL_AND_STROKE = 2;

  /** The tangent of eight degrees. Type that leans further is a made-up italic. */
  private static final double LEAST_LEAN = 0.14;

  private final Map<COSDictionary, Typeface> typefaces = new HashMap<>();
  private final Map<Look, Look> made = new HashMap<>();

  /**
   * @param added what the surroundings of the glyph say
   */
  Look of(Glyph glyph, double size, Set<Trait> added) {
    Show show = glyph.show();
    if (show.isInvisible()) {
      return shared(new Look("", Math.max(1, Math.floor(size + 0.5)), 0, Set.of()));
    }
    PdfFont font = show.state().font();
    Typeface face = typefaces.computeIfAbsent(font.dictionary(), _ -> Typeface.of(font));
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(added);
    if (face.isBold() || show.state().mode() == FILL_AND_STROKE) {
      traits.add(Trait.BOLD);
    }
    if (face.isItalic() || leans(glyph.emSquare())) {
      traits.add(Trait.ITALIC);
    }
    if (face.isMonospaced()) {
      traits.add(Trait.MONOSPACED);
    }
    Paint paint = show.state().mode() == 1 ? show.setting().stroke() : show.setting().fill();
    double tenths = Math.max(1, Math.floor(10 * size + 0.5));
    return shared(
        new Look(
            face.family(),
            tenths / 10,
            Math.max(0, paint.rgb()),
            Collections.unmodifiableSet(traits)));
  }

  private Look shared(Look look) {
    return made.computeIfAbsent(look, _ -> look);
  }

  private static boolean leans(Matrix em) {
    return Math.abs(em.a() * em.c() + em.b() * em.d()) > LEAST_LEAN * em.scaleX() * em.scaleY();
  }
}
