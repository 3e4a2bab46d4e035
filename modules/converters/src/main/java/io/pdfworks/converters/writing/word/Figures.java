package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.poi.common.usermodel.PictureType;
import org.apache.poi.openxml4j.exceptions.InvalidFormatException;
import org.apache.poi.util.Units;
import org.apache.poi.xwpf.usermodel.ParagraphAlignment;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;

/** Puts pictures in line with the text, where they stay in place while it is edited. */
final class Figures {
  /**
   * Of the text's height, so that a picture of a whole page does not push its own paragraph out.
   */
  private static final double TALLEST = 0.97;

  private final Room room;

  Figures(Room room) {
    this.room = room;
  }

  /** One that cannot be decoded leaves its words. */
  void write(XWPFParagraph into, Picture picture, Paper paper) throws IOException {
    Picture.Image image = picture.pixels() == null ? null : picture.pixels().load();
    String words = Ooxml.text(picture.words());
    if (image == null) {
      Runs.append(into.getCTP().addNewR(), words);
      return;
    }
    room.takeFor(image);
    Box box = picture.box();
    double scale =
        Math.min(
            1,
            Math.min(paper.textWidth() / box.width(), TALLEST * paper.textHeight() / box.height()));
    XWPFRun run = into.createRun();
    try {
      run.addPicture(
          new ByteArrayInputStream(image.bytes()),
          image.type() == FileType.PNG ? PictureType.PNG : PictureType.JPEG,
          "Picture",
          Units.toEMU(scale * box.width()),
          Units.toEMU(scale * box.height()));
    } catch (InvalidFormatException e) {
      throw new IllegalStateException(e);
    }
    run.getCTR().getDrawingArray(0).getInlineArray(0).getDocPr().setDescr(words);
    into.setAlignment(alignment(box, paper));
    into.setSpacingBetween(1);
  }

  private static ParagraphAlignment alignment(Box box, Paper paper) {
    double before = box.left() - paper.left();
    double after = paper.width() - paper.right() - box.right();
    if (Math.abs(before - after) < (before + after) / 2) {
      return ParagraphAlignment.CENTER;
    }
    return before < after ? ParagraphAlignment.LEFT : ParagraphAlignment.RIGHT;
  }
}
