package io.pdfworks.converters.ocr;

import static net.sourceforge.tess4j.ITessAPI.TessPageIteratorLevel.RIL_PARA;
import static net.sourceforge.tess4j.ITessAPI.TessPageIteratorLevel.RIL_TEXTLINE;
import static net.sourceforge.tess4j.ITessAPI.TessPageIteratorLevel.RIL_WORD;

import com.sun.jna.Pointer;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Word;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.sourceforge.tess4j.ITessAPI.TessPageIterator;
import net.sourceforge.tess4j.ITessAPI.TessResultIterator;
import net.sourceforge.tess4j.TessAPI;

/** Walks over what Tesseract found in a view, and brings it into upright space. */
final class Results implements AutoCloseable {
  /** In heights of a line. A baseline that strays less from end to end is level. */
  private static final double STRAY = 0.25;

  private final TessAPI api;
  private final TessResultIterator word;
  private final TessPageIterator place;
  private final View view;
  private final IntBuffer[] out =
      Stream.generate(() -> IntBuffer.allocate(1)).limit(8).toArray(IntBuffer[]::new);
  private boolean hasMore = true;

  Results(TessAPI api, TessResultIterator word, View view) {
    this.api = api;
    this.word = word;
    this.view = view;
    place = api.TessResultIteratorGetPageIterator(word);
  }

  List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    while (hasMore) {
      String text = text(RIL_TEXTLINE);
      if (text.isEmpty()) { // a rule or a picture
        hasMore = api.TessResultIteratorNext(word, RIL_TEXTLINE) != 0;
      } else {
        lines.add(line(text));
      }
    }
    return lines;
  }

  @Override
  public void close() {
    api.TessResultIteratorDelete(word);
  }

  private Line line(String text) {
    boolean startsParagraph = begins(RIL_PARA);
    api.TessResultIteratorWordFontAttributes(
        word, out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7]);
    double size = Math.max(1, out[6].get(0)) * Engine.DPI / 72.0;
    api.TessPageIteratorBaseline(place, RIL_TEXTLINE, out[0], out[1], out[2], out[3]);
    double runX = x(2) - x(0);
    double runY = y(3) - y(1);
    double middleX = x(0) + runX / 2;
    double middleY = y(1) + runY / 2;
    size /= Math.abs(runX) >= Math.abs(runY) ? view.scaleY() : view.scaleX();
    double angle = Math.toDegrees(Math.atan2(runY, runX));
    if (Math.min(Math.abs(runX), Math.abs(runY)) < STRAY * size) {
      angle = 90 * Math.round(angle / 90);
    }
    List<Word> words = words(new Spacing(text, size));
    return new Line(startsParagraph, middleX, middleY, angle, size, words);
  }

  private List<Word> words(Spacing spacing) {
    List<Word> words = new ArrayList<>();
    do {
      String text = text(RIL_WORD);
      if (!text.isEmpty()) {
        int confidence = Math.round(api.TessResultIteratorConfidence(word, RIL_WORD));
        api.TessPageIteratorBoundingBox(place, RIL_WORD, out[0], out[1], out[2], out[3]);
        words.add(spacing.next(new Word(text, false, confidence, x(0), y(1), x(2), y(3))));
      }
      hasMore = api.TessResultIteratorNext(word, RIL_WORD) != 0;
    } while (hasMore && !begins(RIL_TEXTLINE));
    return words;
  }

  private boolean begins(int level) {
    return api.TessPageIteratorIsAtBeginningOf(place, level) != 0;
  }

  /** Without the marks of direction that Tesseract sets round Hebrew and Arabic. */
  private String text(int level) {
    Pointer text = api.TessResultIteratorGetUTF8Text(word, level);
    if (text == null) {
      return "";
    }
    try {
      return text.getString(0, "UTF-8").replace("\u200e", "").replace("\u200f", "").strip();
    } finally {
      api.TessDeleteText(text);
    }
  }

  private double x(int slot) {
    return view.uprightX(out[slot].get(0));
  }

  private double y(int slot) {
    return view.uprightY(out[slot].get(0));
  }
}
