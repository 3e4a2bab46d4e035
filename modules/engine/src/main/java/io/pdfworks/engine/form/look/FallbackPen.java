package io.pdfworks.engine.form.look;

import io.pdfworks.engine.text.Font;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;

/** Writes with our fonts, in any script. */
record FallbackPen(Typesetter typesetter, Font font, String param) implements Pen {
  @Override
  public Line line(String text) {
    return lineOf(typesetter.set(text, font, param));
  }

  @Override
  public List<Line> wrap(String text, double room) {
    return typesetter.wrap(text, font, room, param).stream().map(FallbackPen::lineOf).toList();
  }

  @Override
  public COSDictionary fonts() {
    return typesetter.fonts();
  }

  /** Refuses a character that none of the fonts has, and embeds nothing. */
  void require(String text) {
    typesetter.width(text, font, param);
  }

  private static Line lineOf(TextLine line) {
    return new Line(line.width(), line.isRightToLeft(), line::operators);
  }
}
