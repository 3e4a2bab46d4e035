package io.pdfworks.engine.compare;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shading;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.transcript.Entry;
import io.pdfworks.engine.transcript.Transcript;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Sums up how the pages of one file look, so that what words do not tell is not taken for equal.
 */
final class Looks {
  private final Map<COSStream, Long> ofImages = new HashMap<>();
  private final Progress progress;

  Looks(Progress progress) {
    this.progress = progress;
  }

  /** Of all but its annotations, and its head and foot, whose numbers may have moved on. */
  long ofPage(Transcript page, COSDictionary dictionary, List<Block> body) {
    Fingerprint look = new Fingerprint().box(Bounds.of(page.frame().visible()));
    look.add(page.frame().rotation());
    Scene scene = page.scene();
    if (scene == null) {
      Cos.dictionaries(dictionary, COSName.CONTENTS).forEach(look::data);
      return look.value();
    }
    for (Mark mark : scene.marks()) {
      progress.checkpoint();
      if (!mark.setting().section().isInHiddenLayer()) {
        add(mark, look);
      }
    }
    for (Block block : body) {
      block.lines().forEach(line -> line.words().forEach(word -> add(word, look)));
    }
    return look.value();
  }

  static Item of(Entry entry, int page) {
    Fingerprint identity = new Fingerprint().text(entry.name()).text(entry.text());
    if (entry.isField()) {
      boolean isTicked = entry.kind() == Entry.Kind.TICK && !entry.text().isEmpty();
      String text = isTicked ? "[x] " + entry.text() : entry.text();
      return new Item(
          Change.Subject.FIELD, entry.name(), text, identity.value(), new Place(page, entry.box()));
    }
    if (!entry.name().equals("Link")) {
      identity.length(entry.box().width()).length(entry.box().height());
      Appearances.of(entry.annotation()).forEach(identity::data);
    }
    return new Item(
        Change.Subject.ANNOTATION,
        entry.name(),
        entry.text(),
        identity.value(),
        new Place(page, entry.box()));
  }

  private void add(Mark mark, Fingerprint look) {
    Setting setting = mark.setting();
    if (mark instanceof PlacedImage image) {
      Matrix at = setting.matrix();
      look.add(of(image.image())).box(image.bounds()).length(at.e()).length(at.f());
    } else if (mark instanceof Shading) {
      look.box(mark.bounds());
    } else if (mark instanceof Shape shape && (shape.isFilled() || shape.isStroked())) {
      if (shape.isFilled()) {
        look.paint(setting.fill());
      }
      if (shape.isStroked()) {
        look.paint(setting.stroke()).length(setting.lineWidth() * setting.matrix().scaleX());
      }
      for (Contour.Segment segment : shape.contour().segments()) {
        double[] points = segment.points();
        for (int at = 0; at < points.length; at += 2) {
          look.length(setting.matrix().x(points[at], points[at + 1]));
          look.length(setting.matrix().y(points[at], points[at + 1]));
        }
      }
    }
  }

  private static void add(Word word, Fingerprint look) {
    for (Glyph glyph : word.glyphs()) {
      look.add(glyph.isReadable() ? 0 : glyph.letter().code());
    }
    Glyph first = word.glyphs().get(0);
    Glyph last = word.glyphs().get(word.glyphs().size() - 1);
    look.text(word.text()).length(first.x()).length(first.y()).length(last.x() + last.width());
    look.length(first.show().em()).paint(first.show().setting().fill());
    look.add(first.show().state().mode());
  }

  long of(COSStream image) {
    return ofImages.computeIfAbsent(
        image,
        _ ->
            new Fingerprint()
                .data(image)
                .data(image.getDictionaryObject(COSName.SMASK))
                .add(image.getInt(COSName.WIDTH, COSName.W, 0))
                .value());
  }
}
