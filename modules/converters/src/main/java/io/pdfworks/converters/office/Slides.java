package io.pdfworks.converters.office;

import com.sun.star.drawing.XDrawPagesSupplier;
import java.util.ArrayList;
import java.util.List;

final class Slides {
  private Slides() {}

  /** Their numbers, from 1. */
  static List<Integer> hiddenIn(Object presentation) throws com.sun.star.uno.Exception {
    List<Object> slides = Uno.items(Uno.as(XDrawPagesSupplier.class, presentation).getDrawPages());
    List<Integer> hidden = new ArrayList<>();
    for (int i = 0; i < slides.size(); i++) {
      if (!Uno.flag(slides.get(i), "Visible")) {
        hidden.add(i + 1);
      }
    }
    return hidden;
  }
}
