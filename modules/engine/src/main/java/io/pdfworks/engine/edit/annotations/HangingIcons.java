package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Look;
import io.pdfworks.engine.edit.annotations.look.Looks;
import io.pdfworks.engine.structure.PageFrame;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Readers keep a note's icon upright on a turned page, but pdf.js does so only outside its canvas,
 * which is all that shows of a preview. There the icons are therefore stamps that are turned back.
 */
public final class HangingIcons {
  private HangingIcons() {}

  public static void pinForPreview(Desk desk) {
    for (Leaf leaf : desk.pages()) {
      for (COSDictionary dictionary : Cos.dictionaries(leaf.dictionary(), COSName.ANNOTS)) {
        Annotation annotation = new Annotation(dictionary);
        if (annotation.is("Text") && leaf.frame().rotation() != 0) {
          Looks.complete(desk, annotation, "file");
          pin(annotation, leaf.frame());
        }
      }
    }
  }

  private static void pin(Annotation note, PageFrame frame) {
    COSStream appearance = note.appearance();
    if (appearance != null) {
      Look look = Look.of(note, appearance).moved(note.toSeen(frame));
      COSDictionary entries = note.dictionary();
      entries.setName(COSName.SUBTYPE, "Stamp");
      entries.setInt(COSName.F, entries.getInt(COSName.F, 0) & ~Annotation.NO_ROTATE);
      entries.removeItem(COSName.CA);
      look.giveTo(note);
    }
  }
}
