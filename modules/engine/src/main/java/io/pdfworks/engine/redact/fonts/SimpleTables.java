package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.Differences;
import io.pdfworks.engine.font.reading.Letter;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/** Cuts a simple font's widths, names and Type 3 glyphs down to some codes. */
final class SimpleTables {
  private static final COSName NOT_DEFINED = Cos.name(".notdef");

  private final Showing showing;
  private final COSDictionary font;

  SimpleTables(Showing showing) {
    this.showing = showing;
    font = showing.dictionary();
  }

  /** Each table is replaced, not changed, since another font may share it. */
  void trim() {
    BitSet codes = showing.cids(showing.lettersAndSpace());
    boolean isDrawnByViewer =
        showing.use.program() == null && !font.containsKey(COSName.CHAR_PROCS);
    if (showing.use.program() == null) {
      yardstick().ifPresent(letter -> codes.set(letter.code()));
    }
    if (font.containsKey(COSName.CHAR_PROCS)) {
      COSDictionary procedures = new COSDictionary(Cos.child(font, COSName.CHAR_PROCS));
      unshownProcedures().forEach(procedures::removeItem);
      font.setItem(COSName.CHAR_PROCS, procedures);
    }
    // A full list of widths tells nothing, and viewers fit their stand-in font to it.
    if (!isDrawnByViewer || !Differences.of(font).isEmpty() || listsOnlySomeWidths()) {
      trimWidths(codes);
      trimNames(codes);
    }
  }

  List<COSName> unshownProcedures() {
    Set<COSName> shown = new HashSet<>(List.of(NOT_DEFINED));
    for (Letter letter : showing.lettersAndSpace()) {
      String name = showing.font().glyphName(letter);
      shown.add(name == null ? NOT_DEFINED : Text.keyToName(name));
    }
    return Cos.child(font, COSName.CHAR_PROCS).keySet().stream()
        .filter(name -> !shown.contains(name))
        .toList();
  }

  /** The letter by whose width Poppler sizes a stand-in or a Type 3 font: an m, else the first. */
  private Optional<Letter> yardstick() {
    List<Letter> named =
        IntStream.range(0, 256)
            .mapToObj(code -> showing.font().letterAt(new byte[] {(byte) code}, 0))
            .filter(letter -> showing.font().glyphName(letter) != null)
            .toList();
    List<String> patterns =
        font.containsKey(COSName.CHAR_PROCS) ? List.of("m", "[A-Za-z]") : List.of("m");
    Stream<Letter> firstOfEach =
        patterns.stream()
            .flatMap(pattern -> named.stream().filter(letter -> isNamed(letter, pattern)).limit(1));
    return Stream.concat(
            firstOfEach, font.containsKey(COSName.CHAR_PROCS) ? named.stream() : Stream.empty())
        .filter(letter -> letter.width() > 0)
        .findFirst();
  }

  private boolean isNamed(Letter letter, String pattern) {
    String name = showing.font().glyphName(letter);
    return name != null && name.length() == 1 && name.matches(pattern);
  }

  private boolean listsOnlySomeWidths() {
    return IntStream.rangeClosed('!', '~')
        .anyMatch(code -> showing.font().letterAt(new byte[] {(byte) code}, 0).width() == 0);
  }

  private void trimWidths(BitSet codes) {
    List<COSBase> widths = Cos.items(font.getItem(COSName.WIDTHS));
    int first = font.getInt(COSName.FIRST_CHAR, -1);
    if (widths.isEmpty() || first < 0 || first > 255) {
      return;
    }
    int last = Math.min(first + widths.size() - 1, font.getInt(COSName.LAST_CHAR, 255));
    List<Integer> listed =
        codes.stream().filter(code -> code >= first && code <= last).boxed().toList();
    int newFirst = listed.isEmpty() ? Math.min(codes.nextClearBit(0), 255) : listed.get(0);
    int newLast = listed.isEmpty() ? newFirst : listed.get(listed.size() - 1);
    font.setInt(COSName.FIRST_CHAR, newFirst);
    font.setInt(COSName.LAST_CHAR, newLast);
    font.setItem(
        COSName.WIDTHS,
        Cos.array(
            IntStream.rangeClosed(newFirst, newLast)
                .mapToObj(
                    code -> listed.contains(code) ? widths.get(code - first) : COSInteger.ZERO)
                .toList()));
  }

  private void trimNames(BitSet codes) {
    NavigableMap<Integer, String> names = new TreeMap<>(Differences.of(font));
    if (names.isEmpty()) {
      return;
    }
    Optional<String> filler = fillerAmong(names);
    if (filler.isPresent()) {
      names.replaceAll((code, name) -> codes.get(code) ? name : filler.get());
    } else {
      names.keySet().removeIf(code -> !codes.get(code));
    }
    // Viewers read a TrueType font in another way once it has no differences at all.
    if (names.isEmpty()) {
      names.put(Math.min(codes.nextClearBit(0), 255), ".notdef");
    }
    COSDictionary encoding = new COSDictionary(Cos.child(font, COSName.ENCODING));
    encoding.setItem(COSName.DIFFERENCES, Differences.toArray(names));
    font.setItem(COSName.ENCODING, encoding);
  }

  /**
   * Viewers read the numbers in names such as {@code G41} only while the list keeps its shape. So
   * in a font that is read that way, a name that stays takes the place of those that go.
   */
  private Optional<String> fillerAmong(Map<Integer, String> names) {
    return showing.letters().stream()
        .filter(letter ->
            letter.guessed()
                && letter.code() < 128
                && !String.valueOf((char) letter.code()).equals(letter.text()))
        .map(letter -> names.get(letter.code()))
        .filter(Objects::nonNull)
        .findFirst();
  }
}
