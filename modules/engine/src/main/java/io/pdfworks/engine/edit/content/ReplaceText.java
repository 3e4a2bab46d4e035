package io.pdfworks.engine.edit.content;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.edit.retyping.Wish;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Find and replace. Unlike redaction's search, it takes no liberties with accents or spaces. */
record ReplaceText(Options given, String param) implements Edit {
  private static final Option<String> FIND =
      Option.required("find", ChangeText.WORDS, "What to look for, within one paragraph.");
  private static final Option<String> REPLACE =
      Option.required("replace", ChangeText.WORDS, "What to put in its place.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to search.");
  private static final Option<Boolean> MATCH_CASE =
      Option.withDefault("matchCase", OptionType.FLAG, Json.FALSE, "Whether case must match.");
  private static final Option<Boolean> WHOLE_WORD =
      Option.withDefault(
          "wholeWord", OptionType.FLAG, Json.FALSE, "Whether a match must be a whole word.");

  /** Keyboards give the first of each pair, and word processors print the second. */
  private static final String PLAIN = "''\"\"--  ";

  private static final String TYPOGRAPHIC = "‘’“”\u2010\u2011\u00a0\n";

  static final EditType TYPE =
      new EditType(
          "replace-text",
          "Replaces every match, and sets each paragraph again.",
          List.of(FIND, REPLACE, PAGES, MATCH_CASE, WHOLE_WORD),
          ReplaceText::new);

  ReplaceText {
    if (given.get(FIND).isBlank()) {
      throw Options.invalid(param + "." + FIND.name(), "is blank. Type the text to find.");
    }
  }

  @Override
  public void apply(Desk desk) {
    ContentChanges changes = ContentChanges.on(desk);
    Set<Integer> replacedOn = new TreeSet<>();
    Set<Integer> hiddenOn = new TreeSet<>();
    for (Leaf leaf : desk.pages(given.get(PAGES))) {
      changes.add(leaf, page -> replaceOn(page, replacedOn, hiddenOn));
    }
    changes.afterwards(() -> warn(desk, replacedOn, hiddenOn));
  }

  private void replaceOn(PageDraft page, Set<Integer> replacedOn, Set<Integer> hiddenOn) {
    int index = page.leaf().number() - 1;
    String blame = param + "." + REPLACE.name();
    for (int at = 0; at < page.paragraphs().blocks().size(); at++) {
      if (page.mayHold(at, this::mayMatch)) {
        Wish wish = page.wishFor(at, blame);
        List<Integer> matches = matchesIn(wish.text());
        if (!matches.isEmpty()) {
          page.wish(at, wish.saying(replaced(wish.text(), matches, blame)));
          replacedOn.add(index);
        }
      }
    }
    if (page.paragraphs().hidden().stream().anyMatch(block -> !matchesIn(block.text()).isEmpty())) {
      hiddenOn.add(index);
    }
  }

  /** A quick test that saves measuring most paragraphs, whatever their line ends turn out to be. */
  private boolean mayMatch(String text) {
    return lettersOf(text).contains(lettersOf(given.get(FIND)));
  }

  private List<Integer> matchesIn(String text) {
    String haystack = folded(text);
    String needle = folded(given.get(FIND));
    List<Integer> starts = new ArrayList<>();
    for (int at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at)) {
      if (given.get(WHOLE_WORD) && (joins(text, at) || joins(text, at + needle.length()))) {
        at++;
      } else {
        starts.add(at);
        at += needle.length();
      }
    }
    return starts;
  }

  private String replaced(String text, List<Integer> matches, String blame) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (int start : matches) {
      result.append(text, done, start);
      done = start + given.get(FIND).length();
      result.append(inCaseOf(text.substring(start, done)));
      ChangeText.requireWithinLimit(result.length(), blame);
    }
    return result.append(text, done, text.length()).toString();
  }

  /** As in a word processor, what is typed in small letters takes the capitals of each match. */
  private String inCaseOf(String match) {
    String replacement = given.get(REPLACE);
    if (replacement.isEmpty() || hasCapital(given.get(FIND) + replacement) || !hasCapital(match)) {
      return replacement;
    }
    boolean isAllCapitals =
        match.length() > 1 && match.chars().noneMatch(c -> Scripts.isSmall((char) c));
    char[] letters = replacement.toCharArray();
    for (int at = 0; at < (isAllCapitals ? letters.length : 1); at++) {
      letters[at] = Character.toUpperCase(letters[at]);
    }
    return new String(letters);
  }

  private static boolean hasCapital(String text) {
    return text.chars().anyMatch(c -> Scripts.isCapital((char) c));
  }

  private void warn(Desk desk, Set<Integer> replacedOn, Set<Integer> hiddenOn) {
    Warnings warnings = desk.supplies().warnings();
    if (!hiddenOn.isEmpty()) {
      warnings.add(
          Warnings.Code.PAGES_NOT_SEARCHED,
          "Matches of “"
              + param
              + "” in text that cannot be seen, such as that of a scan, are left as they are. Pages: "
              + PageRanges.describe(List.copyOf(hiddenOn))
              + ".");
    } else if (replacedOn.isEmpty() && desk.hasEveryPage()) {
      warnings.add(
          Warnings.Code.TERM_NOT_FOUND,
          "Nothing matches “" + param + "." + FIND.name() + "”, so it changed nothing.");
    }
  }

  private String folded(String text) {
    char[] folded = text.toCharArray();
    for (int at = 0; at < folded.length; at++) {
      int pair = TYPOGRAPHIC.indexOf(folded[at]);
      char plain = pair < 0 ? folded[at] : PLAIN.charAt(pair);
      folded[at] = given.get(MATCH_CASE) ? plain : Character.toLowerCase(plain);
    }
    return new String(folded);
  }

  private String lettersOf(String text) {
    StringBuilder letters = new StringBuilder();
    folded(text).chars().filter(Writing::isInWord).forEach(c -> letters.append((char) c));
    return letters.toString();
  }

  private static boolean joins(String text, int offset) {
    return offset > 0
        && offset < text.length()
        && Writing.isInWord(text.charAt(offset - 1))
        && Writing.isInWord(text.charAt(offset));
  }
}
