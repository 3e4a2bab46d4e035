package io.pdfworks.converters.writing.slides;

import io.pdfworks.converters.ooxml.Hyperlinks;
import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.poi.common.usermodel.fonts.FontGroup;
import org.apache.poi.common.usermodel.fonts.FontPitch;
import org.apache.poi.sl.usermodel.TextParagraph.TextAlign;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTextParagraph;
import org.apache.poi.xslf.usermodel.XSLFTextRun;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.jspecify.annotations.Nullable;

/** Writes paragraphs into a text box or a cell. */
final class Lettering {
  private final Room room;
  private final Map<Integer, XSLFSlide> slides;
  private final NavigableSet<Integer> missingPages = new TreeSet<>();

  /** The slides are by the numbers of their pages. */
  Lettering(Room room, Map<Integer, XSLFSlide> slides) {
    this.room = room;
    this.slides = slides;
  }

  NavigableSet<Integer> missingPages() {
    return missingPages;
  }

  XSLFTextParagraph write(XSLFTextShape shape, Paragraph paragraph, double scale) {
    // POI leaves one empty paragraph in a shape that it has cleared.
    List<XSLFTextParagraph> before = List.copyOf(shape.getTextParagraphs());
    XSLFTextParagraph into = shape.addNewTextParagraph();
    if (before.size() == 1 && before.getFirst().getTextRuns().isEmpty()) {
      shape.removeTextParagraph(before.getFirst());
    }
    into.setTextAlign(alignment(paragraph.form()));
    if (paragraph.form().isRightToLeft()) {
      into.getXmlObject().getPPr().setRtl(true);
    }
    double size = Stack.sizeOf(paragraph);
    List<Run> runs = new ArrayList<>(paragraph.runs());
    if (!paragraph.isItem() && !paragraph.marker().isEmpty() && !runs.isEmpty()) {
      runs.addFirst(new Run(paragraph.marker() + " ", runs.getFirst().look(), null));
    }
    for (Run run : runs) {
      String[] lines = Ooxml.text(run.text()).split("\n", -1);
      for (int at = 0; at < lines.length; at++) {
        if (at > 0) {
          into.addLineBreak();
        }
        if (!lines[at].isEmpty()) {
          write(into.addNewTextRun(), lines[at], run, size, scale);
        }
      }
    }
    return into;
  }

  static double points(double size) {
    return Math.clamp(Math.round(10 * size) / 10.0, 1, 4000);
  }

  private void write(XSLFTextRun into, String text, Run run, double usualSize, double scale) {
    room.takeOne();
    Look look = run.look();
    into.setText(text);
    boolean isShifted = look.is(Look.Trait.RAISED) || look.is(Look.Trait.LOWERED);
    // PowerPoint shrinks such text itself.
    into.setFontSize(points(scale * (isShifted || look.size() <= 0 ? usualSize : look.size())));
    if (!look.family().isBlank()) {
      into.setFontFamily(Ooxml.text(look.family()), FontGroup.LATIN);
      if (look.is(Look.Trait.MONOSPACED)) {
        into.getFontInfo(FontGroup.LATIN).setPitch(FontPitch.FIXED);
      }
    }
    into.setFontColor(new Color(look.colour()));
    for (Look.Trait trait : look.traits()) {
      switch (trait) {
        case BOLD -> into.setBold(true);
        case ITALIC -> into.setItalic(true);
        case UNDERLINED -> into.setUnderlined(true);
        case STRUCK -> into.setStrikethrough(true);
        case RAISED -> into.setSuperscript(true);
        case LOWERED -> into.setSubscript(true);
        case MONOSPACED -> {}
      }
    }
    link(into, run.link());
  }

  private void link(XSLFTextRun run, @Nullable Link link) {
    if (link instanceof Link.ToAddress address) {
      run.createHyperlink().linkToUrl(Hyperlinks.uriOf(address).toString());
    } else if (link instanceof Link.ToPage page) {
      XSLFSlide target = slides.get(page.number());
      if (target == null) {
        missingPages.add(page.number());
      } else {
        run.createHyperlink().linkToSlide(target);
      }
    }
  }

  private static TextAlign alignment(Form form) {
    return switch (form.alignment()) {
      case START -> form.isRightToLeft() ? TextAlign.RIGHT : TextAlign.LEFT;
      case END -> form.isRightToLeft() ? TextAlign.LEFT : TextAlign.RIGHT;
      case CENTER -> TextAlign.CENTER;
      case JUSTIFIED -> TextAlign.JUSTIFY;
    };
  }
}
