package io.pdfworks.engine.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Parts the text of a version into what flows from page to page and what each page repeats at its
 * head and foot. The second would otherwise cut into the first at other places after every edit.
 */
final class RunningHeads {
  private static final String PAGE_NUMBER = "\0#";
  private static final int MOST_DIGITS = 9;
  private static final List<String> BEFORE_TOTAL = List.of("of", "/", "von", "de", "sur", "di");

  private static final List<String> BEFORE_NUMBER =
      List.of("page", "p.", "pg.", "seite", "s.", "pagina", "página", "sheet", "slide");

  /** A number that nothing calls a page's, and is further from it than this, is something else. */
  private static final int MOST_FRONT_MATTER = 50;

  private final Version version;
  private final Set<Token> counters = Collections.newSetFromMap(new IdentityHashMap<>());

  /** On how many pages a number is this much greater than the page's own. */
  private final Map<Integer, Integer> offsets = new HashMap<>();

  /** On how many pages a head or foot stands. */
  private final Map<String, Integer> pages = new HashMap<>();

  RunningHeads(Version version) {
    this.version = version;
    for (Sheet sheet : version.sheets()) {
      for (List<Token> block : sheet.marginBlocks()) {

        block.stream()
            .filter(token -> number(token) >= 0)
            .forEach(token -> offsets.merge(number(token) - token.page(), 1, Integer::sum));
      }
    }
    for (Sheet sheet : version.sheets()) {
      sheet.marginBlocks().forEach(this::findCounters);
      sheet.marginBlocks().stream()
          .map(this::key)
          .distinct()
          .forEach(key -> pages.merge(key, 1, Integer::sum));
    }
  }

  /** All that does not run, as one text. */
  List<Token> body(RunningHeads other) {
    List<Token> body = new ArrayList<>();
    for (Sheet sheet : version.sheets()) {
      int start = body.size();
      for (int at = 0; at < sheet.blocks().size(); at++) {
        if (!sheet.margins().get(at) || !runs(sheet.blocks().get(at), other)) {
          body.addAll(sheet.blocks().get(at));
        }
      }
      if (body.size() > start) {
        body.set(start, body.get(start).after(Token.Gap.PAGE));
      }
    }
    return body;
  }

  /**
   * What runs on a page. Where the page has moved, heads that the other version also has are left
   * out: those of odd and even pages will have changed places.
   */
  List<Token> on(int page, RunningHeads other, boolean hasMoved) {
    List<Token> tokens = new ArrayList<>();
    for (List<Token> block : version.sheet(page).marginBlocks()) {
      if (runs(block, other) && !(hasMoved && other.pages.containsKey(key(block)))) {
        tokens.addAll(block);
      }
    }
    return tokens;
  }

  /** What is compared of them. All page numbers count as equal, and so do the totals. */
  List<String> keys(List<Token> tokens) {
    return tokens.stream()
        .map(token -> counters.contains(token) ? PAGE_NUMBER : token.text())
        .toList();
  }

  /** An amount or a year may rise page by page too, so a number must also stand like a page's. */
  private void findCounters(List<Token> block) {
    for (int at = 0; at < block.size(); at++) {
      Token token = block.get(at);
      int number = number(token);
      int offset = number - token.page();
      String before = at == 0 ? "" : block.get(at - 1).text().toLowerCase(Locale.ROOT);
      String after = at + 1 == block.size() ? "" : block.get(at + 1).text();
      boolean rises = number >= 0 && (offset == 0 || offsets.getOrDefault(offset, 0) > 1);
      boolean isNamed =
          BEFORE_NUMBER.contains(before)
              || BEFORE_TOTAL.contains(after)
              || token.text().endsWith("/");
      boolean standsApart = isApart(before) || isApart(after);
      boolean isTotal =
          number == version.sheets().size()
              && (BEFORE_TOTAL.contains(before) || before.endsWith("/"));
      if (isTotal
          || (rises
              && (isNamed
                  || (standsApart
                      && !before.endsWith(":")
                      && Math.abs(offset) <= MOST_FRONT_MATTER)))) {
        counters.add(token);
      }
    }
  }

  private static boolean isApart(String neighbour) {
    return neighbour.isEmpty() || "-–—|·•".contains(neighbour);
  }

  private boolean runs(List<Token> block, RunningHeads other) {
    String key = key(block);
    return pages.getOrDefault(key, 0) > 1 || other.pages.getOrDefault(key, 0) > 1;
  }

  private String key(List<Token> block) {
    return String.join(" ", keys(block));
  }

  /** Of "7", "-7-" or "7/"; -1 for anything else. */
  private static int number(Token token) {
    int number = 0;
    int digits = 0;
    for (char c : token.text().toCharArray()) {
      if (c >= '0' && c <= '9' && digits < MOST_DIGITS) {
        number = 10 * number + c - '0';
        digits++;
      } else if ("-–—/()[]|".indexOf(c) < 0) {
        return -1;
      }
    }
    return digits == 0 ? -1 : number;
  }
}
