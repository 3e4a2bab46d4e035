package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Looks;
import io.pdfworks.engine.edit.annotations.look.Paint;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Color;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** A new annotation on its way to its page. */
record Draft(Desk desk, Leaf leaf, Annotation annotation, String param) {
  /** The edit starts a draft with what all kinds have, and leaves the rest to the kind. */
  static Edit edit(String subtype, Options given, String param, Consumer<Draft> kind) {
    return desk ->
        desk.pageOf(given, param)
            .ifPresent(leaf -> {
              Draft draft = new Draft(desk, leaf, start(subtype, given, desk), param);
              kind.accept(draft);
              desk.task(Additions.class, Additions::new).add(leaf, draft.annotation);
            });
  }

  COSDictionary dictionary() {
    return annotation.dictionary();
  }

  /** Refuses a place that misses the page. */
  void place(Bounds seen) {
    Regions.requireOnPage(seen, leaf.dictionary(), leaf.number(), param);
    annotation.setSeen(seen, leaf.frame());
  }

  /** Readers that draw its text anew turn it by this, against the turn of the page. */
  void standUpright() {
    if (leaf.frame().rotation() != 0) {
      dictionary().setInt(COSName.ROTATE, leaf.frame().rotation());
    }
  }

  double inUserSpace(double points) {
    return points / leaf.frame().unit();
  }

  void setText(String text) {
    dictionary().setItem(COSName.CONTENTS, Text.toString(text));
  }

  void setPaint(COSName key, Color color) {
    annotation.setPaint(key, Paint.of(color));
  }

  /** Refuses one that turns out to miss the page. */
  void draw() {
    Looks.redraw(desk, annotation, param + ".text");
    Regions.requireOnPage(annotation.seen(leaf.frame()), leaf.dictionary(), leaf.number(), param);
    Overhang.warnOf(desk, leaf, annotation);
  }

  private static Annotation start(String subtype, Options given, Desk desk) {
    COSDictionary entries = Cos.ofType(COSName.ANNOT);
    entries.setName(COSName.SUBTYPE, subtype);
    entries.setInt(COSName.F, Annotation.PRINT);
    given
        .find(Members.COMMENT)
        .ifPresent(text -> entries.setItem(COSName.CONTENTS, Text.toString(text)));
    COSString now = Text.toString(desk.supplies().now().asPdfDate());
    entries.setItem(COSName.M, now);
    // A link is no comment, and has none of these.
    if (!subtype.equals("Link")) {
      entries.setItem(COSName.CREATION_DATE, now);
      given.find(Members.AUTHOR).ifPresent(name -> entries.setItem(COSName.T, Text.toString(name)));
      if (given.get(Members.OPACITY) < 1) {
        entries.setItem(COSName.CA, Decimal.of(given.get(Members.OPACITY)));
      }
    }
    return new Annotation(entries);
  }
}
