package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Run;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.xmlbeans.impl.xb.xmlschema.SpaceAttribute;
import org.openxmlformats.schemas.officeDocument.x2006.sharedTypes.STVerticalAlignRun;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTR;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTRPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTText;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STUnderline;

/** Writes text into a paragraph. */
final class Runs {
  private static final Pattern PIECES = Pattern.compile("[^\n\t]+|[\n\t]");
  private static final Pattern RIGHT_TO_LEFT = Pattern.compile("[\\p{IsArabic}\\p{IsHebrew}]");

  private final Links links;
  private final Room room;

  Runs(Links links, Room room) {
    this.links = links;
    this.room = room;
  }

  CTR write(XWPFParagraph paragraph, Run run, Type inherited, boolean isOnDark) {
    room.takeOne();
    CTR xml = links.startRun(paragraph, run.link());
    Supplier<CTRPr> properties = () -> xml.isSetRPr() ? xml.getRPr() : xml.addNewRPr();
    Look look = run.look();
    Type type = Type.of(look, isOnDark, inherited);
    boolean isShifted = look.is(Look.Trait.RAISED) || look.is(Look.Trait.LOWERED);
    // Word shrinks such text itself.
    (isShifted ? type.sized(inherited.halfPoints()) : type).writeTo(properties, inherited);
    if (isShifted) {
      properties
          .get()
          .addNewVertAlign()
          .setVal(
              look.is(Look.Trait.RAISED)
                  ? STVerticalAlignRun.SUPERSCRIPT
                  : STVerticalAlignRun.SUBSCRIPT);
    }
    if (look.is(Look.Trait.UNDERLINED)) {
      properties.get().addNewU().setVal(STUnderline.SINGLE);
    }
    if (look.is(Look.Trait.STRUCK)) {
      properties.get().addNewStrike();
    }
    if (RIGHT_TO_LEFT.matcher(run.text()).find()) {
      properties.get().addNewRtl();
    }
    append(xml, run.text());
    return xml;
  }

  static void append(CTR run, String text) {
    for (Matcher piece = PIECES.matcher(Ooxml.text(text)); piece.find(); ) {
      switch (piece.group()) {
        case "\n" -> run.addNewBr();
        case "\t" -> run.addNewTab();
        default -> {
          CTText words = run.addNewT();
          words.setStringValue(piece.group());
          words.setSpace(SpaceAttribute.Space.PRESERVE);
        }
      }
    }
  }
}
