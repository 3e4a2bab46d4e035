package io.pdfworks.engine.edit.content;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.retyping.Wish;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.List;

/** Find and replace, paragraph by paragraph. */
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
    Phrase phrase = new Phrase(given.get(FIND), given.get(MATCH_CASE), given.get(WHOLE_WORD));
    Leftovers leftovers = new Leftovers(phrase);
    for (Leaf leaf : desk.pages(given.get(PAGES))) {
      changes.add(leaf, page -> replaceOn(page, phrase, leftovers));
    }
    changes.afterwards(() -> leftovers.warn(desk, param));
  }

  private void replaceOn(PageDraft page, Phrase phrase, Leftovers leftovers) {
    String blame = param + "." + REPLACE.name();
    for (int at = 0; at < page.paragraphs().blocks().size(); at++) {
      if (page.mayHold(at, phrase::mayBeIn)) {
        Wish wish = page.wishFor(at, blame);
        List<Phrase.Match> matches =
            phrase.matchesIn(wish.text(), page.paragraphs().get(at).splitWords());
        if (!matches.isEmpty()) {
          page.wish(at, wish.saying(replaced(wish.text(), matches, blame)));
          leftovers.noteReplacement();
        }
      }
    }
    leftovers.lookAt(page);
  }

  private String replaced(String text, List<Phrase.Match> matches, String blame) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Phrase.Match match : matches) {
      result.append(text, done, match.start());
      done = match.end();
      result.append(inCaseOf(text.substring(match.start(), done)));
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
}
