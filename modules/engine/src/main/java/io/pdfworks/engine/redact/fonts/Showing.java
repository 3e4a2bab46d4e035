package io.pdfworks.engine.redact.fonts;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.CidTables;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.SubsetTag;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** One font of a file, and the letters that the file's content shows in it. */
final class Showing {
  final FontUse use;

  /** Whether it may have to show any letter, as a font that a field types with does. */
  final boolean isOpen;

  private final Fonts fonts;
  private @Nullable List<Letter> letters;

  Showing(FontUse use, Fonts fonts, boolean isOpen) {
    this.use = use;
    this.fonts = fonts;
    this.isOpen = isOpen;
  }

  static List<Showing> allIn(Snapshot file, Usage usage, Fonts fonts) {
    List<Showing> all = new ArrayList<>();
    for (COSDictionary dictionary : new LinkedHashSet<>(file.dictionaries())) {
      FontUse use = usage.of(dictionary);
      if (use != null || isFont(dictionary)) {
        all.add(
            new Showing(
                use == null ? new FontUse(dictionary) : use, fonts, usage.isOpen(dictionary)));
      }
    }
    return all;
  }

  /** Its name without a subset's tag, which is all that a font keeps when a file is rewritten. */
  static String typefaceOf(COSDictionary font) {
    return SubsetTag.strippedFrom(
        Objects.requireNonNullElse(Text.keyOf(font.getItem(COSName.BASE_FONT)), ""));
  }

  PdfFont font() {
    return fonts.of(dictionary());
  }

  COSDictionary dictionary() {
    return use.font();
  }

  /** In the order of their codes. */
  List<Letter> letters() {
    if (letters == null) {
      Set<Letter> found = new LinkedHashSet<>();
      for (byte[] shown : use.strings()) {
        for (int at = 0; at < shown.length; ) {
          Letter letter = font().letterAt(shown, at);
          found.add(letter);
          at += letter.length();
        }
      }
      letters = inOrder(found);
    }
    return letters;
  }

  /** Viewers tell words apart by the width of a space, even one that is never shown. */
  List<Letter> lettersAndSpace() {
    Set<Letter> all = new LinkedHashSet<>(letters());
    for (int code : use.showsCids() ? CidTables.USUAL_SPACES : List.of((int) ' ')) {
      Letter letter =
          font()
              .letterAt(
                  use.showsCids() ? new byte[] {0, (byte) code} : new byte[] {(byte) code}, 0);
      String stated = fonts.toUnicodeOf(dictionary()).textOf(code);
      if (stated == null ? " ".equals(letter.text()) && !letter.guessed() : stated.equals(" ")) {
        all.add(letter);
      }
    }
    return inOrder(all);
  }

  /** For a simple font these are its codes. */
  BitSet cids(List<Letter> some) {
    BitSet cids = new BitSet();
    some.forEach(letter -> cids.set(font().cid(letter) & 0xffff));
    return cids;
  }

  private static List<Letter> inOrder(Set<Letter> letters) {
    return letters.stream()
        .sorted(Comparator.comparingInt(Letter::length).thenComparingInt(Letter::code))
        .toList();
  }

  private static boolean isFont(COSDictionary dictionary) {
    return (dictionary.containsKey(COSName.BASE_FONT)
            || dictionary.containsKey(COSName.CHAR_PROCS)
            || dictionary.containsKey(COSName.DESCENDANT_FONTS)
            || dictionary.containsKey(COSName.FONT_DESC))
        && !FontUse.isDescendant(dictionary);
  }
}
