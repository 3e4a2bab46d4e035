package io.pdfworks.engine.scene.reading;

import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Glyphs that stand side by side on one line. */
final class Run {
  /** In ems. */
  private static final double NOTICEABLY_BACK = 0.15;

  private final Baseline baseline;
  private final int place;
  private final double start;
  private final double em;
  private List<Glyph> glyphs;
  private double end;
  private boolean isPieced;
  private boolean isCopied;
  private boolean isRightToLeft;

  /** The place is its number among the runs, in the order of the content. */
  Run(List<Glyph> glyphs, int place) {
    this.glyphs = glyphs;
    this.place = place;
    Glyph first = glyphs.get(0);
    Glyph last = first;
    baseline = first.show().baseline();
    for (int at = 0; at < glyphs.size(); at++) {
      Glyph glyph = glyphs.get(at);
      isPieced |= Junction.step(last, glyph) < -NOTICEABLY_BACK * last.show().em();
      isRightToLeft |= readsRightToLeft(glyph);
      last = glyph;
    }
    start = Math.min(along(first), along(last));
    end = Math.max(along(first) + first.width(), along(last) + last.width());
    em = Math.max(first.show().em(), last.show().em());
  }

  void absorb(Run other) {
    glyphs = isCopied ? glyphs : new ArrayList<>(glyphs);
    glyphs.addAll(other.glyphs);
    end = Math.max(end, other.end);
    isRightToLeft |= other.isRightToLeft;
    isPieced = true;
    isCopied = true;
  }

  Baseline baseline() {
    return baseline;
  }

  /** Grows down the page, whether or not the text is mirrored. */
  double depth() {
    return -baseline.offset() * glyphs.get(0).show().up();
  }

  double start() {
    return start;
  }

  double end() {
    return end;
  }

  double em() {
    return em;
  }

  /** Whether reading it as it is drawn gives something else than reading it as it lies. */
  boolean isOutOfOrder() {
    return isPieced || isRightToLeft;
  }

  boolean isDrawnRightAfter(Run other) {
    return place == other.place + 1;
  }

  void appendTo(Passage passage) {
    List<Glyph> lying = new ArrayList<>(glyphs);
    if (isPieced) {
      lying.sort(Comparator.comparingDouble(this::along));
    }
    if (!isRightToLeft) {
      passage.add(lying.get(0), Junction.OTHER_LINE);
      lying.subList(1, lying.size()).forEach(passage::add);
      return;
    }
    int previous = -1;
    for (int at : rightToLeft(lying)) {
      passage.add(lying.get(at), junction(lying, previous, at));
      previous = at;
    }
  }

  /** Numbers and Latin words keep their own direction. */
  private static List<Integer> rightToLeft(List<Glyph> lying) {
    List<Integer> order = new ArrayList<>();
    for (int at = lying.size() - 1; at >= 0; ) {
      int first = at;
      if (readsLeftToRight(lying.get(at))) {
        for (int back = at - 1; back >= 0 && !readsRightToLeft(lying.get(back)); back--) {
          first = readsLeftToRight(lying.get(back)) ? back : first;
        }
      }
      for (int next = first; next <= at; next++) {
        order.add(next);
      }
      at = first - 1;
    }
    return order;
  }

  private static Junction junction(List<Glyph> lying, int previous, int next) {
    if (previous < 0) {
      return Junction.OTHER_LINE;
    }
    int left = Math.min(previous, next);
    return Math.abs(previous - next) == 1
        ? Junction.between(lying.get(left), lying.get(left + 1))
        : Junction.SPACE;
  }

  private double along(Glyph glyph) {
    return baseline.along(glyph.x(), glyph.y());
  }

  /** Hebrew, Arabic and their neighbours, but for Arabic digits. */
  private static boolean readsRightToLeft(Glyph glyph) {
    char c = first(glyph);
    return c >= 0x590
        && (c <= 0x8ff || (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfefc))
        && !isArabicDigit(c);
  }

  private static boolean readsLeftToRight(Glyph glyph) {
    char c = first(glyph);
    return isArabicDigit(c) || (c < 0x590 && Character.isLetterOrDigit(c));
  }

  private static boolean isArabicDigit(char c) {
    return (c >= 0x660 && c <= 0x669) || (c >= 0x6f0 && c <= 0x6f9);
  }

  private static char first(Glyph glyph) {
    String text = glyph.text();
    return text == null || text.isEmpty() ? ' ' : text.charAt(0);
  }
}
