package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.edit.additions.Picture;
import io.pdfworks.engine.edit.additions.TextBox;
import io.pdfworks.engine.edit.additions.TextStyle;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Claimed;
import io.pdfworks.engine.edit.annotations.look.FreeTextStyle;
import io.pdfworks.engine.edit.annotations.look.Look;
import io.pdfworks.engine.edit.annotations.look.Paint;
import io.pdfworks.engine.edit.annotations.look.RubberStamp;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Drawing;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** The edits whose annotations say something: notes, free text and stamps. */
final class WordEdits {
  private static final Option<String> TEXT = Option.required("text", TextBox.TEXT, "What it says.");
  private static final Option<Color> BORDER_COLOR =
      Option.optional("borderColor", Color.TYPE, "The colour of its frame. Left out, it has none.");
  private static final Option<String> STAMP_TEXT =
      Option.optional("text", TextBox.TEXT, "Its words, which are fitted into a frame.");
  private static final Option<Picture> IMAGE =
      Option.optional("image", Picture.TYPE, "Its picture, as a data URL, in place of words.");

  static final List<EditType> ALL =
      List.of(
          new EditType(
              "note",
              "Adds a sticky note, whose icon fills the rectangle.",
              Members.inRegion(TEXT, Members.YELLOW),
              WordEdits::note),
          new EditType(
              "free-text",
              "Writes in a box, as an annotation. The box grows downwards to hold the text.",
              Members.of(TextStyle.after(Regions.and(TEXT)), Members.FILL, BORDER_COLOR),
              WordEdits::freeText),
          new EditType(
              "stamp",
              "Adds a rubber stamp, of words or of a picture.",
              Members.inRegion(STAMP_TEXT, IMAGE, Members.RED),
              WordEdits::stamp));

  private WordEdits() {}

  private static Edit note(Options given, String param) {
    Bounds bounds = Regions.withArea(given, param);
    return Draft.edit(
        "Text",
        given,
        param,
        draft -> {
          draft
              .dictionary()
              .setInt(COSName.F, Annotation.PRINT | Annotation.NO_ZOOM | Annotation.NO_ROTATE);
          draft.dictionary().setName(COSName.NAME, "Comment");
          draft.place(bounds);
          say(draft, given.get(TEXT));
          draft.setPaint(COSName.C, given.get(Members.YELLOW));
          draft.draw();
        });
  }

  private static Edit freeText(Options given, String param) {
    Bounds bounds = Regions.withArea(given, param);
    TextStyle style = TextStyle.of(given);
    return Draft.edit(
        "FreeText",
        given,
        param,
        draft -> {
          draft.place(bounds);
          draft.standUpright();
          say(draft, given.get(TEXT));
          given.find(Members.FILL).ifPresent(fill -> draft.setPaint(COSName.C, fill));
          draft.annotation().setLineWidth(given.has(BORDER_COLOR) ? draft.inUserSpace(1) : 0);
          new FreeTextStyle(style, given.find(BORDER_COLOR).map(Paint::of).orElse(Paint.NONE))
              .with(draft.inUserSpace(style.fontSize()), style.color())
              .writeTo(draft.annotation());
          draft.draw();
        });
  }

  private static Edit stamp(Options given, String param) {
    Bounds bounds = Regions.withArea(given, param);
    Members.requireOneOf(given, STAMP_TEXT, IMAGE, param);
    if (given.find(STAMP_TEXT).filter(String::isBlank).isPresent()) {
      throw Options.invalid(param + "." + STAMP_TEXT.name(), "is empty. Say what the stamp reads.");
    }
    return Draft.edit(
        "Stamp",
        given,
        param,
        draft -> {
          draft.place(bounds);
          draft.standUpright();
          if (given.has(IMAGE)) {
            draft.dictionary().setName(COSName.NAME, "PDFWorksPicture");
            fillWith(given.get(IMAGE).drawing(draft.desk()), draft.annotation());
            Claimed.allowFor(draft.desk(), draft.annotation());
          } else {
            draft.dictionary().setItem(COSName.NAME, RubberStamp.WORDS);
            say(draft, given.get(STAMP_TEXT));
            draft.setPaint(COSName.C, given.get(Members.RED));
            draft.draw();
          }
        });
  }

  private static void fillWith(Drawing picture, Annotation stamp) {
    Upright box = stamp.upright(stamp.rect());
    Matrix stretch =
        Matrix.scaling(
            box.size().width() / picture.size().width(),
            box.size().height() / picture.size().height());
    new Look(picture.on(box.size(), List.of(stretch)), box.toPage()).giveTo(stamp);
  }

  /** The text takes the place of a comment, which becomes its subject. */
  private static void say(Draft draft, String text) {
    draft.dictionary().setItem(COSName.SUBJ, draft.dictionary().getItem(COSName.CONTENTS));
    draft.setText(text);
  }
}
