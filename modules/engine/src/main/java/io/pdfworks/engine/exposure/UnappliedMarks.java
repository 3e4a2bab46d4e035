package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.redact.marking.Coverage;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.reading.Passage;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Finds what was marked for redaction by someone who then never applied the marks. */
final class UnappliedMarks {
  private UnappliedMarks() {}

  static List<Finding> on(Canvas canvas, Progress progress) {
    List<Bounds> marked = new ArrayList<>();
    for (COSDictionary annotation : Cos.dictionaries(canvas.page(), COSName.ANNOTS)) {
      if (Text.of(annotation.getItem(COSName.SUBTYPE)).equals("Redact")) {
        marked.addAll(Markup.areas(annotation));
      }
    }
    List<Finding> findings = new ArrayList<>();
    GlyphIndex index = new GlyphIndex(marked.isEmpty() ? List.of() : canvas.content().glyphs());
    for (Bounds area : marked) {
      progress.checkpoint();
      String text = Passage.of(Coverage.under(area.toArea(), canvas.content(), index)).text();
      findings.add(
          new Finding(
              Finding.Kind.UNAPPLIED_MARK, canvas.number(), area, text.trim(), List.of(area)));
    }
    return findings;
  }
}
