package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What the user asked to have removed.
 *
 * @param searched the pages on which the query is looked for, from 1
 * @param spared matches whose centre lies in one of these are left alone
 */
public record Targets(
    Query query, Set<Integer> searched, List<Region> regions, List<Region> spared) {

  /**
   * @param page from 1
   * @param index its place in the user's list
   */
  public record Region(int page, int index, Bounds bounds) {}

  /** The part of it all that bears on one scene. */
  public record OnPage(Query query, List<Region> regions, List<Region> spared) {
    public List<Area> regionAreas() {
      return regions.stream().map(region -> region.bounds.toArea()).toList();
    }
  }

  public static final Query NOTHING = Query.of(List.of(), List.of(), List.of(), false, false);

  /** One for each page, in order. */
  public List<OnPage> byPage(int pageCount) {
    List<OnPage> pages = new ArrayList<>();
    for (int page = 1; page <= pageCount; page++) {
      Query own = searched.contains(page) ? query : NOTHING;
      pages.add(new OnPage(own, new ArrayList<>(), new ArrayList<>()));
    }
    regions.forEach(region -> pages.get(region.page - 1).regions.add(region));
    spared.forEach(region -> pages.get(region.page - 1).spared.add(region));
    return pages;
  }
}
