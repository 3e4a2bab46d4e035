package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Lettering;
import java.util.List;

/** Sets the title and the lines of a table of contents between a page's margins. */
final class ContentsLines {
  /** From one line to the next. */
  static final double PITCH = 20;

  private static final Lettering.Style TITLE = new Lettering.Style(20, true, Color.BLACK, null);
  private static final Lettering.Style PLAIN = new Lettering.Style(11, false, Color.BLACK, null);
  private static final String LEADER = " .";

  /** Room for five digits, so that the leaders of all lines end at one place. */
  private static final double NUMBER_WIDTH = 36;

  private static final int FEWEST_LEADERS = 3;

  /** More characters than the widest page has room for. */
  private static final int LONGEST_NAME = 400;

  private final Lettering lettering;
  private final Size page;
  private final double margin;
  private final double leaderWidth;

  record Line(String fullName, Drawing name, Drawing leaders, Drawing number) {}

  ContentsLines(Lettering lettering, Size page, double margin) {
    this.lettering = lettering;
    this.page = page;
    this.margin = margin;
    leaderWidth = plain(LEADER).size().width();
  }

  Drawing title(String text, String param, double top, double height) {
    Drawing title = lettering.set(text, TITLE, Alignment.START, param);
    double factor =
        Math.min(1, title.size().factorToFit(new Size(page.width() - 2 * margin, height)));
    Matrix place = Matrix.translation(margin, top - factor * title.size().height());
    return title.on(page, List.of(Matrix.scaling(factor, factor).then(place)));
  }

  Line line(InputFile file, int pageNumber, double bottom) {
    String fullName =
        FileNames.title(lettering.nameOf(file, false, "file[" + file.ordinal() + "]"));
    double leadersEnd = page.width() - margin - NUMBER_WIDTH;
    Drawing name = fitted(fullName, leadersEnd - margin - FEWEST_LEADERS * leaderWidth);
    Drawing leaders =
        plain(LEADER.repeat((int) ((leadersEnd - margin - name.size().width()) / leaderWidth)));
    Drawing number = plain(Integer.toString(pageNumber));
    return new Line(
        fullName,
        at(name, margin, bottom),
        at(leaders, leadersEnd - leaders.size().width(), bottom),
        at(number, page.width() - margin - number.size().width(), bottom));
  }

  /** As much of the name as fits, found by halving. */
  private Drawing fitted(String name, double room) {
    if (name.length() <= LONGEST_NAME && plain(name).size().width() <= room) {
      return plain(name);
    }
    int fits = 0;
    int tooLong = Math.min(name.length(), LONGEST_NAME);
    while (tooLong - fits > 1) {
      int length = (fits + tooLong) / 2;
      if (cut(name, length).size().width() <= room) {
        fits = length;
      } else {
        tooLong = length;
      }
    }
    return cut(name, fits);
  }

  private Drawing cut(String name, int length) {
    return plain(Wording.shortened(name, length).trim() + "…");
  }

  private Drawing plain(String text) {
    return lettering.set(text, PLAIN, Alignment.START, "file");
  }

  private Drawing at(Drawing text, double x, double bottom) {
    return text.on(
        page, List.of(Matrix.translation(x, bottom + (PITCH - text.size().height()) / 2)));
  }
}
