package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Section;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.scene.reading.Reading;
import io.pdfworks.engine.search.Match;
import io.pdfworks.engine.search.Query;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a query finds in a scene, each place once however many readings lead to it.
 *
 * @param spared how many more lie where the user said to leave them
 */
public record Matches(List<Hit> hits, int spared) {
  private static final int CONTEXT = 40;

  /** A spared match must be known again after its line has been respaced. In user space. */
  private static final double SHIFT = 0.5;

  public static Matches in(Scene scene, Targets.OnPage targets, Progress progress) {
    if (targets.query().isEmpty() || scene.glyphs().isEmpty()) {
      return new Matches(List.of(), 0);
    }
    List<Hit> hits = new ArrayList<>();
    int spared = 0;
    BitSet taken = new BitSet();
    for (Passage passage : Reading.of(scene)) {
      String text = passage.text();
      for (Match match : longestFirst(targets.query().find(text, progress))) {
        List<Glyph> glyphs = passage.glyphs(match.start(), match.end());
        glyphs = passage.usesReplacements() ? withWholeSections(glyphs, scene, taken) : glyphs;
        if (glyphs.stream().allMatch(glyph -> glyph.isSpace() || taken.get(glyph.index()))) {
          continue;
        }
        glyphs.forEach(glyph -> taken.set(glyph.index()));
        Hit hit = new Hit(match.needle().param(), glyphs, before(text, match), after(text, match));
        if (isSpared(hit, targets.spared())) {
          spared++;
        } else {
          hits.add(hit);
        }
      }
    }
    hits.sort(Comparator.comparingInt(hit -> hit.glyphs().get(0).index()));
    return new Matches(hits, spared);
  }

  /** Adds hits that were found otherwise, unless they are spared. */
  public Matches with(List<Hit> more, Targets.OnPage targets) {
    List<Hit> all = new ArrayList<>(hits);
    more.stream().filter(hit -> !isSpared(hit, targets.spared())).forEach(all::add);
    return new Matches(all, spared);
  }

  private static List<Match> longestFirst(List<Match> matches) {
    List<Match> sorted = new ArrayList<>(matches);
    sorted.sort(Comparator.comparingInt(Match::start).thenComparingInt(match -> -match.end()));
    return sorted;
  }

  /**
   * Nothing says which glyphs stand for which part of a replacement, so all go: unless their own
   * text has matched, which shows that it is to be trusted.
   */
  private static List<Glyph> withWholeSections(List<Glyph> glyphs, Scene scene, BitSet taken) {
    List<Glyph> all = new ArrayList<>();
    for (Glyph glyph : glyphs) {
      Section section = replacedOf(glyph);
      int end = glyph.index() + 1;
      while (section != null
          && end < scene.glyphs().size()
          && section.equals(replacedOf(scene.glyphs().get(end)))) {
        end++;
      }
      int firstTaken = taken.nextSetBit(glyph.index());
      if (section == null || firstTaken < 0 || firstTaken >= end) {
        all.addAll(scene.glyphs().subList(glyph.index(), end));
      }
    }
    return all;
  }

  private static @Nullable Section replacedOf(Glyph glyph) {
    return glyph.show().setting().section().replaced();
  }

  private static boolean isSpared(Hit hit, List<Targets.Region> spared) {
    for (Stretch stretch : spared.isEmpty() ? List.<Stretch>of() : hit.stretches()) {
      Area place = stretch.onPage().toArea();
      for (Targets.Region region : spared) {
        if (region.bounds().grown(SHIFT).contains(place.centreX(), place.centreY())) {
          return true;
        }
      }
    }
    return false;
  }

  private static String before(String text, Match match) {
    String lead = text.substring(Math.max(0, match.start() - CONTEXT), match.start());
    return printable(lead.substring(lead.lastIndexOf(Query.BARRIER) + 1));
  }

  private static String after(String text, Match match) {
    String rest = text.substring(match.end(), Math.min(text.length(), match.end() + CONTEXT));
    int barrier = rest.indexOf(Query.BARRIER);
    return printable(barrier < 0 ? rest : rest.substring(0, barrier));
  }

  /** On one line, and without half of a pair that the cut went through. */
  private static String printable(String cut) {
    int start = !cut.isEmpty() && Character.isLowSurrogate(cut.charAt(0)) ? 1 : 0;
    boolean endsHalfway =
        cut.length() > start && Character.isHighSurrogate(cut.charAt(cut.length() - 1));
    return cut.substring(start, cut.length() - (endsHalfway ? 1 : 0)).replace('\n', ' ');
  }
}
