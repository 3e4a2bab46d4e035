package io.pdfworks.engine.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Parts the text of a version into what flows from page to page and what each page repeats at its
 * head and foot. The second would otherwise cut into the first at other places after every edit.
 */
final class RunningHeads {
  private static final String PAGE_NUMBER = "\0#";
  private static final int MOST_DIGITS = 9;
  private static final List<String> BEFORE_TOTAL = List.of("of", "/", "von", "de", "sur", "di");

  private final Version version;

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
    List<String> keys = new ArrayList<>();
    String before = "";
    for (Token token : tokens) {
      int number = number(token);
      boolean counts =
          number == token.page()
              || (number >= 0 && offsets.getOrDefault(number - token.page(), 0) > 1)
              || (number == version.sheets().size()
                  && (BEFORE_TOTAL.contains(before) || before.endsWith("/")));
      keys.add(counts ? PAGE_NUMBER : token.text());
      before = token.text();
    }
    return keys;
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
