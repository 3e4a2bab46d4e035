package io.pdfworks.engine.options;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/**
 * Pages as people type them: {@code 2-3,5}, {@code 2 – 3; 5-}, {@code last}, {@code odd}, {@code
 * 9-7}.
 */
public final class PageRanges {
  private static final long LAST = -1;
  private static final Span EVERY_PAGE = new Span(1, LAST, Parity.ANY);
  private static final String DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212\uff0d";
  private static final String SEPARATORS = ",;\uff0c\uff1b\u3001";
  private static final String SPACES = " \t\r\n\u00a0\u2009\u202f\u3000\ufeff";

  private enum Parity {
    ANY,
    ODD,
    EVEN
  }

  private record Span(long from, long to, Parity parity) {}

  private final List<Span> spans;
  private final String param;

  private PageRanges(List<Span> spans, String param) {
    this.spans = spans;
    this.param = param;
  }

  /** Blank text names no page; see {@link #orAll}. */
  public static PageRanges parse(String text, String param) {
    List<Span> spans = new ArrayList<>();
    for (String item : items(text)) {
      spans.add(span(item, param));
    }
    return new PageRanges(spans, param);
  }

  public PageRanges orAll() {
    return spans.isEmpty() ? new PageRanges(List.of(EVERY_PAGE), param) : this;
  }

  public PageRanges notBlank() {
    if (spans.isEmpty()) {
      throw Options.invalid(param, "names no page. Write pages such as 2-3, 5.");
    }
    return this;
  }

  /** Each item of the list by itself. */
  public List<PageRanges> eachItem() {
    return notBlank().spans.stream().map(span -> new PageRanges(List.of(span), param)).toList();
  }

  /** The pages, counted from 0, in the order and as often as they were named. */
  public List<Integer> in(PdfFile file, int limit) {
    return in(file.input(), file.pages().size(), limit);
  }

  /** Each once, in the file's order, of a file of any kind. Refuses a choice that leaves none. */
  public List<Integer> setIn(InputFile file, int count, int limit) {
    List<Integer> pages = List.copyOf(new TreeSet<>(in(file, count, limit)));
    if (pages.isEmpty()) {
      throw new ToolException(
          ToolException.Code.NO_PAGES_LEFT,
          param,
          file.quotedName() + " has none of those pages. Change the choice of pages.");
    }
    return pages;
  }

  private List<Integer> in(InputFile file, int count, int limit) {
    List<Integer> pages = new ArrayList<>();
    for (Span span : spans) {
      int from = require(file, count, span.from() == LAST ? count : span.from(), param);
      int to = require(file, count, span.to() == LAST ? count : span.to(), param);
      for (int step = 0; step <= Math.abs(to - from); step++) {
        int index = from <= to ? from + step : from - step;
        if (span.parity() != (index % 2 == 0 ? Parity.EVEN : Parity.ODD)) {
          pages.add(index);
        }
      }
      if (pages.size() > limit) {
        throw new ToolException(
            ToolException.Code.LIMIT_EXCEEDED,
            param,
            Wording.quoted(param)
                + " names more than "
                + Wording.count(limit, "page")
                + ", which is the limit.");
      }
    }
    return pages;
  }

  /** Turns a page number into an index, if the file has that page. */
  public static int require(PdfFile file, long page, String param) {
    return require(file.input(), file.pages().size(), page, param);
  }

  private static int require(InputFile file, int count, long page, String param) {
    if (page < 1 || page > count) {
      throw new ToolException(
          ToolException.Code.PAGE_OUT_OF_RANGE,
          param,
          file.quotedName()
              + " has "
              + Wording.count(count, "page")
              + ", so there is no page "
              + page
              + ". Pages count from 1.");
    }
    return (int) page - 1;
  }

  /** Spells indexes as {@code 1-3,5}. */
  public static String describe(List<Integer> indexes) {
    List<String> items = new ArrayList<>();
    for (int start = 0, end = 0; start < indexes.size(); start = ++end) {
      while (end + 1 < indexes.size() && indexes.get(end + 1) == indexes.get(end) + 1) {
        end++;
      }
      items.add((indexes.get(start) + 1) + (end > start ? "-" + (indexes.get(end) + 1) : ""));
    }
    return String.join(",", items);
  }

  /** Space parts two items, except beside a dash. */
  private static List<String> items(String text) {
    StringBuilder plain = new StringBuilder();
    boolean spaced = false;
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (SPACES.indexOf(c) >= 0) {
        spaced = true;
        continue;
      }
      char next = DASHES.indexOf(c) >= 0 ? '-' : SEPARATORS.indexOf(c) >= 0 ? ',' : asciiDigit(c);
      if (spaced && next != '-' && !plain.isEmpty() && plain.charAt(plain.length() - 1) != '-') {
        plain.append(',');
      }
      plain.append(next);
      spaced = false;
    }
    return Arrays.stream(plain.toString().split(",", -1)).filter(item -> !item.isEmpty()).toList();
  }

  /** East Asian keyboards type full-width digits. */
  private static char asciiDigit(char c) {
    return c >= '\uff10' && c <= '\uff19' ? (char) (c - '\uff10' + '0') : c;
  }

  private static Span span(String item, String param) {
    return switch (item) {
      case "all" -> EVERY_PAGE;
      case "odd" -> new Span(1, LAST, Parity.ODD);
      case "even" -> new Span(1, LAST, Parity.EVEN);
      default -> {
        int dash = item.indexOf('-');
        String from = dash < 0 ? item : item.substring(0, dash);
        String to = dash < 0 ? item : item.substring(dash + 1);
        yield new Span(
            page(from, item, param), to.isEmpty() ? LAST : page(to, item, param), Parity.ANY);
      }
    };
  }

  private static long page(String word, String item, String param) {
    if (word.equals("last")) {
      return LAST;
    }
    if (word.isEmpty() || word.length() > 18 || !word.chars().allMatch(Syntax::isDigit)) {
      throw Options.invalid(
          param,
          "has "
              + Wording.quoted(item)
              + ", which is not a page or a range. Write pages such as 2-3, 5, 8-, last, odd or even.");
    }
    return Long.parseLong(word);
  }
}
