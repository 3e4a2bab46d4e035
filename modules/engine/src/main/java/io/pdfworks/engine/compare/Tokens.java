package io.pdfworks.engine.compare;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.ArrayList;
import java.util.List;

/** Cuts blocks into tokens, wherever another layout might have ended a line. */
final class Tokens {
  private static final String BREAKS_AFTER = "—–/";

  private Tokens() {}

  static List<Token> of(Block block, int page) {
    List<Token> tokens = new ArrayList<>();
    Token.Gap gap = Token.Gap.PARAGRAPH;
    for (Line line : block.lines()) {
      for (Word word : line.words()) {
        if (!word.text().isEmpty()) {
          cut(word, gap, page, tokens);
          gap = Token.Gap.SPACE;
        }
      }
      gap = tokens.isEmpty() ? gap : Token.Gap.LINE;
    }
    return tokens;
  }

  /** Makes one token of each word that a line, a column or a page has broken. */
  static List<Token> mended(List<Token> tokens, Hyphenation hyphenation) {
    List<Token> mended = new ArrayList<>(tokens.size());
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      if (isBroken(tokens, at)) {
        Token rest = tokens.get(++at);
        String text = hyphenation.mend(token.text(), rest.text());
        token =
            new Token(
                text, token.gap(), token.page(), token.box(), new Place(rest.page(), rest.box()));
      }
      mended.add(token);
    }
    return mended;
  }

  static void teach(List<Token> tokens, Hyphenation hyphenation) {
    for (int at = 0; at < tokens.size(); at++) {
      if (isBroken(tokens, at)) {
        at++;
      } else {
        hyphenation.learn(tokens.get(at).text());
      }
    }
  }

  /** A paragraph is given as one line, and each starts a new one. */
  static String text(List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    for (Token token : tokens) {
      if (!text.isEmpty() && token.gap() != Token.Gap.NONE) {
        boolean runsOn =
            token.gap() == Token.Gap.LINE
                && (Scripts.hasNoSpaces(text.charAt(text.length() - 1))
                    || BREAKS_AFTER.indexOf(text.charAt(text.length() - 1)) >= 0);
        text.append(token.gap().isAtLeast(Token.Gap.PARAGRAPH) ? "\n" : runsOn ? "" : " ");
      }
      text.append(token.text());
    }
    return text.toString();
  }

  /** One for each line. */
  static List<Place> places(List<Token> tokens) {
    List<Place> places = new ArrayList<>();
    for (Token token : tokens) {
      int last = places.size() - 1;
      if (last < 0 || token.gap().isAtLeast(Token.Gap.LINE)) {
        places.add(new Place(token.page(), token.box()));
      } else {
        places.set(last, new Place(token.page(), places.get(last).box().union(token.box())));
      }
      if (token.rest() != null) {
        places.add(token.rest());
      }
    }
    return places;
  }

  private static boolean isBroken(List<Token> tokens, int at) {
    return at + 1 < tokens.size()
        && tokens.get(at + 1).gap().isAtLeast(Token.Gap.LINE)
        && Hyphenation.isBroken(tokens.get(at).text(), tokens.get(at + 1).text());
  }

  private static void cut(Word word, Token.Gap gap, int page, List<Token> into) {
    String text = word.text();
    for (int start = 0, end = 1; start < text.length(); start = end++) {
      while (end < text.length() && !mayBreak(text.charAt(end - 1), text.charAt(end))) {
        end++;
      }
      Bounds box = end - start == text.length() ? word.bounds() : part(word, start, end);
      into.add(
          new Token(
              text.substring(start, end), start == 0 ? gap : Token.Gap.NONE, page, box, null));
    }
  }

  private static boolean mayBreak(char before, char after) {
    if (Character.isLowSurrogate(after) || (before < 0x80 && after < 0x80 && before != '/')) {
      return false;
    }
    return Scripts.hasNoSpaces(before)
        || Scripts.hasNoSpaces(after)
        || Character.isLowSurrogate(before)
        || BREAKS_AFTER.indexOf(before) >= 0;
  }

  /** The glyphs that take the same share of the word as the characters do of its text. */
  private static Bounds part(Word word, int start, int end) {
    List<Glyph> glyphs = word.glyphs();
    int length = word.text().length();
    if (Scripts.isRightToLeft(word.text().charAt(0))) {
      return word.bounds();
    }
    int first = (int) ((long) start * glyphs.size() / length);
    int last = (int) Math.max(first + 1, (long) end * glyphs.size() / length);
    return new Word(glyphs.subList(first, last), "").bounds();
  }
}
