package io.pdfworks.engine.font.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.resources.Snapshots;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A font that is spelt out, as the engine reads it. */
final class Sample {
  final List<String> fetched = new ArrayList<>();
  final PdfFont font;

  /** The streams become objects 20, 21 and so on. */
  Sample(String entries, String... streams) {
    Pdf pdf = Pdf.of("p", 1).object(3, "<</Type/Font" + entries + ">>");
    for (int index = 0; index < streams.length; index++) {
      pdf.stream(20 + index, "", streams[index]);
    }
    Host host =
        name -> {
          fetched.add(name);
          return new PackagedHost().resource(name);
        };
    font = new Fonts(host, Snapshots.PROGRESS).of(Snapshots.font(Snapshots.of(pdf.bytes()), "F1"));
  }

  static Sample composite(String entries, String faceEntries, String... streams) {
    return new Sample(
        "/Subtype/Type0"
            + entries
            + "/DescendantFonts[<</Subtype/CIDFontType2"
            + faceEntries
            + ">>]",
        streams);
  }

  static String stream(byte[] data) {
    return new String(data, ISO_8859_1);
  }

  List<Letter> letters(String hex) {
    byte[] shown = HexFormat.of().parseHex(hex.replace(" ", ""));
    List<Letter> letters = new ArrayList<>();
    for (int at = 0; at < shown.length; at += letters.getLast().length()) {
      letters.add(font.letterAt(shown, at));
    }
    return letters;
  }

  /** With a question mark for a letter of unknown meaning. */
  String text(String hex) {
    return letters(hex).stream()
        .map(letter -> Objects.requireNonNullElse(letter.text(), "?"))
        .collect(Collectors.joining());
  }

  /** In thousandths of an em. */
  List<Long> widths(String hex) {
    return letters(hex).stream().map(letter -> Math.round(1000 * letter.width())).toList();
  }
}
