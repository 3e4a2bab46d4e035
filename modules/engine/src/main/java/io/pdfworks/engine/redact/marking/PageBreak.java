package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.search.Match;
import io.pdfworks.engine.search.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The matches that run from the foot of one page on to the head of the next. Which lines are the
 * text's and which a footer's or a header's is not known, so the outermost few are tried in pairs.
 *
 * @param before their parts on the first page
 */
public record PageBreak(List<Hit> before, List<Hit> after) {
  public static final PageBreak NONE = new PageBreak(List.of(), List.of());

  private static final int LINES = 3;
  private static final int GLYPHS_OF_A_LINE = 36;

  /** In ems. */
  private static final double SAME_LINE = 0.5;

  public static PageBreak between(Scene first, Scene second, Query query, Progress progress) {
    PageBreak found = new PageBreak(new ArrayList<>(), new ArrayList<>());
    List<List<Glyph>> heads = outermostLines(second, 1);
    Set<List<Integer>> taken = new HashSet<>();
    for (List<Glyph> foot : outermostLines(first, -1)) {
      for (List<Glyph> head : heads) {
        Passage joined = Passage.ofLines(foot, head);
        for (Match match : query.find(joined.text(), progress)) {
          int seam = Passage.of(foot).text().length();
          List<Glyph> ending = joined.glyphs(match.start(), Math.min(match.end(), seam));
          List<Glyph> going = joined.glyphs(Math.max(match.start(), seam), match.end());
          if (!ending.isEmpty()
              && !going.isEmpty()
              && taken.add(List.of(ending.get(0).index(), going.get(0).index()))) {
            String source = match.needle().param();
            found.before.add(new Hit(source, ending, "", Passage.of(going).text()));
            found.after.add(new Hit(source, going, Passage.of(ending).text(), ""));
          }
        }
      }
    }
    return found;
  }

  /** The starts of the highest lines for a side of 1, and the ends of the lowest for -1. */
  private static List<List<Glyph>> outermostLines(Scene scene, int side) {
    List<Show> shows = scene.marks(Show.class);
    shows.removeIf(PageBreak::isBlank);
    List<List<Glyph>> lines = new ArrayList<>();
    while (lines.size() < LINES && !shows.isEmpty()) {
      Show outermost = shows.get(0);
      for (Show show : shows) {
        outermost = side * heightOf(show) > side * heightOf(outermost) ? show : outermost;
      }
      List<Glyph> line = new ArrayList<>();
      List<Show> rest = new ArrayList<>(shows.size());
      for (Show show : shows) {
        if (Math.abs(heightOf(show) - heightOf(outermost)) <= SAME_LINE * outermost.em()) {
          line.addAll(show.glyphs());
        } else {
          rest.add(show);
        }
      }
      lines.add(side > 0 ? start(line) : end(line));
      shows = rest;
    }
    return lines;
  }

  private static boolean isBlank(Show show) {
    for (Glyph glyph : show.glyphs()) {
      if (!glyph.isSpace()) {
        return false;
      }
    }
    return true;
  }

  private static List<Glyph> start(List<Glyph> line) {
    return line.subList(0, Math.min(line.size(), GLYPHS_OF_A_LINE));
  }

  private static List<Glyph> end(List<Glyph> line) {
    return line.subList(Math.max(0, line.size() - GLYPHS_OF_A_LINE), line.size());
  }

  private static double heightOf(Show show) {
    return show.baseline().offset() * show.up();
  }
}
