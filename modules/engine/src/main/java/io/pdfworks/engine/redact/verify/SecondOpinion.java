package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Match;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges what the host's own reader sees in the written file. */
final class SecondOpinion {
  /** In user space. Readers differ by about this much on where a glyph's centre or an edge is. */
  private static final double INSET = 1.5;

  private static final double SMALLEST_PROBE = 2;
  private static final double DARK_SHARE = 0.95;

  /**
   * What the engine has seen on a page itself, and found to be in order.
   *
   * @param glyphs for each probed area
   */
  record Allowance(int matches, List<Integer> glyphs, Supplier<Spelling> spelling) {}

  private final List<Expectation> expectations;

  private final Progress progress;
  private final List<Examiner.Probe> probes = new ArrayList<>();
  private final Map<Integer, Integer> probeOfPage = new HashMap<>();
  private final List<Integer> pagesUnread = new ArrayList<>();
  private int pagesRead;
  private int boxesDrawn;

  SecondOpinion(Document output, List<Expectation> expectations, Progress progress) {
    this.expectations = expectations;

    this.progress = progress;
    for (int page = 1; page <= expectations.size(); page++) {
      Bounds visible = Bounds.of(PageFrame.of(output.pages().get(page - 1)).visible());
      List<Bounds> areas =
          expectations.get(page - 1).targets().regions().stream()
              .map(region -> region.bounds().intersection(visible).grown(-INSET))
              .filter(area -> Math.min(area.width(), area.height()) >= SMALLEST_PROBE)
              .toList();
      if (!areas.isEmpty()) {
        probeOfPage.put(page, probes.size());
        probes.add(new Examiner.Probe(page, areas));
      }
    }
  }

  Examiner.Order order(Source pdf) {
    boolean wantsText = expectations.stream().anyMatch(page -> !page.targets().query().isEmpty());
    return new Examiner.Order(pdf, expectations.size(), wantsText, probes);
  }

  List<Bounds> probedOn(int page) {
    Integer probe = probeOfPage.get(page);
    return probe == null ? List.of() : probes.get(probe).areas();
  }

  /** The place in which the reader saw something that should be gone, or null. */
  @Nullable Place judge(int page, Examiner.Opinion opinion, Allowance allowed) throws IOException {
    Query query = expectations.get(page - 1).targets().query();
    Integer probe = probeOfPage.get(page);
    if (query.isEmpty() && probe == null) {
      return null;
    }
    String text = query.isEmpty() ? "" : opinion.text(page);
    List<Examiner.Sighting> sightings = probe == null ? List.of() : opinion.sightings(probe);
    if (text == null || sightings == null) {
      pagesUnread.add(page);
    } else {
      pagesRead++;
      boxesDrawn += sightings.size();
    }
    if (text != null && showsMatch(text, query, allowed)) {
      return Place.PAGE_TEXT;
    }
    for (int at = 0; sightings != null && at < sightings.size(); at++) {
      if (sightings.get(at).glyphs() > allowed.glyphs.get(at)) {
        return Place.PAGE_TEXT;
      }
      if (sightings.get(at).darkShare() < DARK_SHARE) {
        return Place.BOXES;
      }
    }
    return null;
  }

  Report.SecondOpinion summary() {
    return new Report.SecondOpinion(pagesRead, boxesDrawn, pagesUnread);
  }

  private boolean showsMatch(String text, Query query, Allowance allowed) {
    List<Match> matches = query.find(text, progress);
    if (places(matches) <= allowed.matches) {
      return false;
    }
    Spelling seen = allowed.spelling.get();
    return !matches.stream().allMatch(match -> seen.accountsFor(text, match));
  }

  /** Matches that overlap are one place, as they are for the engine. */
  private static int places(List<Match> matches) {
    int places = 0;
    int end = 0;
    for (Match match : matches) {
      places += match.start() >= end ? 1 : 0;
      end = Math.max(end, match.end());
    }
    return places;
  }
}
