package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** A composite font's widths, and the three numbers that place each glyph in vertical writing. */
final class CidMetrics {
  private static final double[] USUAL_VERTICAL = {880, -1000};

  private final double usualWidth;
  private final double[] usualVertical = USUAL_VERTICAL.clone();
  private final Ranges<double[]> widths;
  private final Ranges<double[]> verticals;

  CidMetrics(COSDictionary face) {
    usualWidth = PdfFont.number(face.getItem(COSName.DW), PdfFont.UNITS);
    List<COSBase> stated = Cos.items(face.getItem(COSName.DW2));
    for (int at = 0; stated.size() == 2 && at < 2; at++) {
      usualVertical[at] = PdfFont.number(stated.get(at), USUAL_VERTICAL[at]);
    }
    widths = read(Cos.items(face.getItem(COSName.W)), 1);
    verticals = read(Cos.items(face.getItem(COSName.W2)), 3);
  }

  double width(int cid) {
    double[] listed = widths.get(cid);
    return (listed == null ? usualWidth : listed[0]) / PdfFont.UNITS;
  }

  /** The advance, then the origin's x and y. */
  double[] vertical(int cid) {
    double[] listed = verticals.get(cid);
    return listed == null
        ? new double[] {
          usualVertical[1] / PdfFont.UNITS, width(cid) / 2, usualVertical[0] / PdfFont.UNITS
        }
        : Arrays.stream(listed).map(number -> number / PdfFont.UNITS).toArray();
  }

  /** Entries are a first CID and a list, or two CIDs and what all between them share. */
  private static Ranges<double[]> read(List<COSBase> entries, int each) {
    Ranges<double[]> ranges = new Ranges<>();
    for (int at = 0; at + 1 < entries.size(); ) {
      int first = (int) PdfFont.number(entries.get(at), -1);
      if (first < 0) {
        at++;
      } else if (Cos.resolve(entries.get(at + 1)) instanceof COSArray array) {
        List<COSBase> listed = Cos.items(array);
        for (int index = 0; (index + 1) * each <= listed.size(); index++) {
          long cid = (long) first + index;
          put(ranges, cid, cid, listed.subList(index * each, (index + 1) * each));
        }
        at += 2;
      } else {
        int end = at + 2 + each;
        if (end <= entries.size()) {
          put(
              ranges,
              first,
              (int) PdfFont.number(entries.get(at + 1), -1),
              entries.subList(at + 2, end));
        }
        at = end;
      }
    }
    return ranges;
  }

  private static void put(Ranges<double[]> ranges, long first, long last, List<COSBase> values) {
    double[] numbers = new double[values.size()];
    for (int at = 0; at < numbers.length; at++) {
      if (!(Cos.resolve(values.get(at)) instanceof COSNumber number)) {
        return;
      }
      numbers[at] = number.floatValue();
    }
    ranges.put(first, last, numbers);
  }
}
