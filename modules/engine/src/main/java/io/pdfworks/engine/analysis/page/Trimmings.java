package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.transcript.Entry;
import io.pdfworks.engine.view.Ink;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is drawn or laid over a page's text and bears on it: lines, bullets and links. */
final class Trimmings {
  /** A page with more small marks is a drawing, and they have nothing to do with its text. */
  private static final int MOST_MARKS = 5000;

  private static final double LARGEST_BULLET = 14;

  /** A stretch of a line that is underlined or struck through. */
  record Stroke(Box box, Trait trait) {}

  private final List<Box> rules = new ArrayList<>();
  private final List<Ink> dots = new ArrayList<>();
  private final List<Stroke> marked = new ArrayList<>();
  private final List<Links.Spot> spots;

  Trimmings(List<Ink> inks, List<Entry> entries, List<Links.Spot> spots, View view) {
    this.spots = spots;
    for (Ink ink : inks) {
      Box box = ink.box();
      if (ink.isThin() && box.width() > 2 * box.height() && box.width() > 2) {
        rules.add(box);
      } else if (box.width() < LARGEST_BULLET
          && Math.abs(box.width() - box.height()) < box.width() / 4) {
        dots.add(ink);
      }
    }
    if (rules.size() + dots.size() > MOST_MARKS) {
      rules.clear();
      dots.clear();
    }
    for (Entry entry : entries) {
      if (entry.name().equals("Underline") || entry.name().equals("StrikeOut")) {
        Trait trait = entry.name().equals("Underline") ? Trait.UNDERLINED : Trait.STRUCK;
        Links.boxesOf(entry, view).forEach(box -> marked.add(new Stroke(box, trait)));
      }
    }
  }

  /** A rule that reaches past the line is a border. */
  List<Stroke> strokesOn(Box line, double base, double size) {
    List<Stroke> strokes = new ArrayList<>();
    for (Box rule : rules) {
      double drop = (rule.centreY() - base) / size;
      if (drop > -0.45
          && drop < 0.28
          && (drop > -0.02 || drop < -0.15)
          && rule.height() < 0.15 * size
          && rule.left() > line.left() - 0.35 * size
          && rule.right() < line.right() + 0.6 * size) {
        strokes.add(new Stroke(rule, drop < -0.15 ? Trait.STRUCK : Trait.UNDERLINED));
      }
    }
    marked.stream().filter(stroke -> isAcross(stroke.box(), line)).forEach(strokes::add);
    return strokes;
  }

  List<Links.Spot> spotsOn(Box line) {
    return spots.stream().filter(spot -> isAcross(spot.box(), line)).toList();
  }

  /** Browsers draw their bullets as shapes. */
  @Nullable Box bulletBefore(Box line, double base, double size, boolean isRightToLeft) {
    for (Ink dot : dots) {
      Box box = dot.box();
      double gap = (isRightToLeft ? box.left() - line.right() : line.left() - box.right()) / size;
      double rise = (base - box.centreY()) / size;
      if (gap > 0.2
          && gap < 2
          && rise > 0.1
          && rise < 0.6
          && box.width() > 0.15 * size
          && box.width() < (dot.isImage() ? 1 : 0.55) * size) {
        return box;
      }
    }
    return null;
  }

  private static boolean isAcross(Box box, Box line) {
    return box.sharedWidth(line) > 0
        && box.sharedHeight(line) > 0.5 * Math.min(box.height(), line.height());
  }
}
