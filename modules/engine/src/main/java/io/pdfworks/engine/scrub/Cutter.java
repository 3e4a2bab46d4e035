package io.pdfworks.engine.scrub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Match;
import io.pdfworks.engine.search.Needle;
import io.pdfworks.engine.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a query's matches in bytes, however they are spelt, and cuts them out. */
final class Cutter {
  /** A cut can join two halves into a new match. Only text that was built to does so for long. */
  private static final int MOST_ROUNDS = 32;

  /** Data of unknown size is read in windows, which overlap by more than a match is long. */
  private static final int WINDOW = 1 << 16;

  private static final int OVERLAP = 1 << 10;

  /**
   * @param bytes what is left, one char each
   */
  record Cut(String bytes, int matches) {}

  private final Query query;
  private final Progress progress;

  Cutter(Query query, Progress progress) {
    this.query = query;
    this.progress = progress;
  }

  /** For questions whose answer is no finding. */
  Cutter unrecorded() {
    return new Cutter(query.unrecorded(), progress);
  }

  static List<Reading> readings(String bytes, Slot.Kind kind) {
    List<Reading> decoded = Encodings.readings(bytes);
    List<Reading> all = new ArrayList<>();
    for (Reading reading : decoded) {
      all.add(kind == Slot.Kind.RICH_TEXT ? RichText.read(reading) : reading);
    }
    addUnescaped(all, kind == Slot.Kind.ADDRESS);
    return all;
  }

  boolean finds(String bytes, Slot.Kind kind) {
    return kind == Slot.Kind.DATE
        ? !termsIn(Encodings.readings(bytes).get(0)).isEmpty()
        : findsIn(readings(bytes, kind));
  }

  boolean findsInXmp(String packet) {
    XmpText text = new XmpText(packet);
    return findsIn(readings(text)) || !termsIn(text.dates()).isEmpty();
  }

  /** For data in any format. */
  boolean findsInData(Bytes data) {
    return windowsOf(data, data.size())
        .anyMatch(window ->
            finds(window, Slot.Kind.TEXT)
                || (window.contains("&#") && finds(window, Slot.Kind.RICH_TEXT)));
  }

  /** Lets the query see the start of some data, unless that is no text. */
  void note(Bytes data, int most) {
    windowsOf(data, Math.min(most, data.size()))
        .map(window -> readings(window, Slot.Kind.TEXT).get(0).text())
        .filter(text -> text.chars().filter(c -> c < '\t').count() <= text.length() / 100)
        .forEach(text -> query.find(text, progress));
  }

  private static Stream<String> windowsOf(Bytes data, int size) {
    return IntStream.range(0, (size + WINDOW - 1) / WINDOW)
        .mapToObj(at ->
            new String(
                data.array(),
                at * WINDOW,
                Math.min(WINDOW + OVERLAP, size - at * WINDOW),
                ISO_8859_1));
  }

  Cut cut(String bytes, Slot.Kind kind) {
    return cut(bytes, rest -> readings(rest, kind));
  }

  Cut cutXmp(String packet) {
    Reading dates = new XmpText(packet).dates();
    List<Match> dated = termsIn(dates);
    Cut cut = cut(dates.cutFrom(packet, dated), rest -> readings(new XmpText(rest)));
    return new Cut(cut.bytes(), cut.matches() + dated.size());
  }

  private Cut cut(String bytes, Function<String, List<Reading>> reader) {
    Cut cut = new Cut(bytes, 0);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Cut next = cutOnce(cut.bytes(), reader.apply(cut.bytes()));
      if (next.matches() == 0) {
        return cut;
      }
      cut = new Cut(next.bytes(), cut.matches() + next.matches());
    }
    return new Cut("", cut.matches());
  }

  private Cut cutOnce(String bytes, List<Reading> readings) {
    for (Reading reading : readings) {
      List<Match> matches = query.find(reading.text(), progress);
      if (!matches.isEmpty()) {
        return new Cut(reading.cutFrom(bytes, matches), matches.size());
      }
    }
    return new Cut(bytes, 0);
  }

  private boolean findsIn(List<Reading> readings) {
    return readings.stream().anyMatch(reading -> !query.find(reading.text(), progress).isEmpty());
  }

  private List<Match> termsIn(Reading dates) {
    List<Match> terms =
        query.unrecorded().find(dates.text(), progress).stream()
            .filter(match -> match.needle().kind() == Needle.Kind.TERM)
            .toList();
    if (!terms.isEmpty()) {
      query.find(dates.text(), progress);
    }
    return terms;
  }

  private static List<Reading> readings(XmpText text) {
    List<Reading> all = new ArrayList<>(List.of(text.values()));
    addUnescaped(all, false);
    return all;
  }

  /** They come first, so that an escape goes whole. */
  private static void addUnescaped(List<Reading> readings, boolean plusIsSpace) {
    Reading likeliest = readings.get(0);
    if (likeliest.text().indexOf('%') >= 0) {
      readings.add(0, Encodings.unescaped(likeliest, false));
    }
    if (plusIsSpace && likeliest.text().indexOf('+') >= 0) {
      readings.add(Encodings.unescaped(likeliest, true));
    }
  }
}
