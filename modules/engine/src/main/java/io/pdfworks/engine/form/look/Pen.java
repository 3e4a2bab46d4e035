package io.pdfworks.engine.form.look;

import java.util.List;
import java.util.function.DoubleFunction;
import org.apache.pdfbox.cos.COSDictionary;

/** A font that is ready to write one value. */
interface Pen {
  /**
   * @param width in ems
   * @param operators for a font size, a text object with the left end of its baseline at the origin
   */
  record Line(double width, boolean isRightToLeft, DoubleFunction<String> operators) {}

  Line line(String text);

  /** The room is in ems. */
  List<Line> wrap(String text, double room);

  /** The /Font resources that its lines name. */
  COSDictionary fonts();
}
