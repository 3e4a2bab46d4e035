package io.pdfworks.engine.tools.web;

import io.pdfworks.engine.facilities.WebPrinter.Piece;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Spelling;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.StampText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A header or a footer, cut into placeholders, doubled braces and the text between them. */
record RunningLine(List<String> tokens) {
  static final OptionType<RunningLine> TYPE = StampText.TYPE.map(RunningLine::parse);
  static final RunningLine NONE = new RunningLine(List.of());

  private static final Pattern TOKEN = Pattern.compile("[^{}]+|\\{\\{|\\}\\}|\\{[^{}]*\\}|[{}]");
  private static final List<String> PLACEHOLDERS =
      List.of("{page}", "{pages}", "{date}", "{title}", "{filename}");

  List<Piece> filled(String date, String fileName) {
    return tokens.stream()
        .map(token ->
            switch (token.toLowerCase(Locale.ROOT)) {
              case "{page}" -> new Piece(Piece.Kind.PAGE, "");
              case "{pages}" -> new Piece(Piece.Kind.PAGES, "");
              case "{title}" -> new Piece(Piece.Kind.TITLE, "");
              case "{date}" -> new Piece(Piece.Kind.TEXT, date);
              case "{filename}" -> new Piece(Piece.Kind.TEXT, fileName);
              case "{{", "}}" -> new Piece(Piece.Kind.TEXT, token.substring(1));
              default -> new Piece(Piece.Kind.TEXT, token);
            })
        .toList();
  }

  private static RunningLine parse(String text, String param) {
    List<String> tokens = new ArrayList<>();
    for (Matcher matcher = TOKEN.matcher(text); matcher.find(); ) {
      String token = matcher.group();
      boolean isText =
          token.equals("{{") || token.equals("}}") || "{}".indexOf(token.charAt(0)) < 0;
      if (!isText && !PLACEHOLDERS.contains(token.toLowerCase(Locale.ROOT))) {
        throw Options.invalid(
            param,
            "has no placeholder "
                + Wording.quoted(token)
                + ". "
                + Spelling.advice(token, PLACEHOLDERS)
                + " Double a brace to print it.");
      }
      tokens.add(token);
    }
    return text.isBlank() ? NONE : new RunningLine(tokens);
  }
}
