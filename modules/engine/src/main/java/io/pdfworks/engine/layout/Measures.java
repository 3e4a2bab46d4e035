package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.read.Sourced;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Keeps the scale of a drawing true: a wall that measured four metres still does. */
final class Measures {
  static final COSName VIEWPORTS = Cos.name("VP");

  private Measures() {}

  /** The page's viewports, each a part of it that has a scale of its own. */
  static List<COSBase> viewports(COSDictionary page, Move move) {
    List<COSBase> moved = new ArrayList<>();
    for (COSDictionary given : Cos.dictionaries(page, VIEWPORTS)) {
      COSDictionary viewport = Sourced.copyOf(given);
      if (given.getDictionaryObject(COSName.BBOX) instanceof COSArray corners) {
        viewport.setItem(COSName.BBOX, move.points(corners));
      }
      rescale(viewport, move);
      moved.add(viewport);
    }
    return moved;
  }

  /** The first unit of each axis converts from user space; the others follow from it. */
  static void rescale(COSDictionary owner, Move move) {
    if (!(owner.getDictionaryObject(COSName.MEASURE) instanceof COSDictionary given)) {
      return;
    }
    COSDictionary measure = Sourced.copyOf(given);
    for (COSName axis : List.of(Cos.name("X"), Cos.name("Y"))) {
      List<COSDictionary> units = Cos.dictionaries(given, axis);
      if (!units.isEmpty()) {
        COSDictionary first = Sourced.copyOf(units.get(0));
        first.setItem(COSName.C, Precise.number(first.getFloat(COSName.C, 1) / move.scale()));
        units.set(0, first);
        measure.setItem(axis, Cos.array(units));
      }
    }
    owner.setItem(COSName.MEASURE, measure);
  }
}
