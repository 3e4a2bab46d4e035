package io.pdfworks.engine.font.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Token;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.LatinNames;
import io.pdfworks.engine.run.Progress;
import java.util.function.Function;

/** Reads a CMap's text. It trusts no count and no frame, since producers get both wrong. */
final class CMapParser {
  /** The format's limit is 256 characters. */
  private static final int LONGEST_TEXT = 512;

  private final CMap map;
  private final Bytes source;
  private final Operations words;
  private final boolean givesText;

  /**
   * @param givesText whether it serves as a ToUnicode, where some producers list text as CIDs
   */
  CMapParser(CMap map, Bytes source, boolean givesText) {
    this.map = map;
    this.source = source;
    this.givesText = givesText;
    words = new Operations(source);
  }

  void parse(Function<String, CMap> predefined, Progress progress) {
    String section = "";
    for (boolean more = true; more; ) {
      progress.checkpoint();
      more = words.next();
      switch (section) {
        case "begincodespacerange" -> readSpaces();
        case "beginbfchar" -> readEntries(1, true);
        case "beginbfrange" -> readEntries(2, true);
        case "begincidchar" -> readEntries(1, false);
        case "begincidrange" -> readEntries(2, false);
        default -> readSettings();
      }
      String keyword = keyword();
      if (keyword.equals("usecmap")) {
        map.buildOn(predefined.apply(Text.of(words.name(words.count() - 1))));
      } else if (keyword.startsWith("begin") || keyword.startsWith("end")) {
        section = keyword;
      }
    }
  }

  /** These are longer than the operators of content, which are all that the tokenizer spells. */
  private String keyword() {
    int start = words.end();
    while (start > 0 && source.array()[start - 1] >= 'a' && source.array()[start - 1] <= 'z') {
      start--;
    }
    return new String(source.array(), start, words.end() - start, ISO_8859_1);
  }

  private void readSettings() {
    for (int at = 0; at + 1 < words.count(); at++) {
      String key = Text.of(words.name(at));
      byte[] value = words.string(at + 1);
      if (key.equals("WMode")) {
        map.vertical = words.number(at + 1) == 1;
      } else if (key.equals("Ordering") && value != null) {
        map.ordering = new String(value, ISO_8859_1);
      }
    }
  }

  private void readSpaces() {
    for (int at = 0; at + 1 < words.count(); at += 2) {
      byte[] low = words.string(at);
      byte[] high = words.string(at + 1);
      if (low != null && high != null) {
        map.addSpace(low, high);
      }
    }
  }

  /** Each entry is one code or two bounds, then what they map to. */
  private void readEntries(int bounds, boolean listsText) {
    for (int at = 0; at + bounds < words.count(); at++) {
      byte[] low = words.string(at);
      byte[] high = bounds == 1 ? low : words.string(at + 1);
      if (low != null && high != null) {
        at += bounds;
        if (words.kind(at) == Token.OPEN) {
          for (long code = CMap.valueOf(low);
              ++at < words.count() && words.kind(at) != Token.CLOSE;
              code++) {
            add(low.length, code, Math.min(code, CMap.valueOf(high)), at, listsText);
          }
        } else {
          add(low.length, CMap.valueOf(low), CMap.valueOf(high), at, listsText);
        }
      }
    }
  }

  private void add(int length, long first, long last, int target, boolean listsText) {
    byte[] bytes = words.string(target);
    int number = bytes == null ? (int) words.number(target) : (int) CMap.valueOf(bytes);
    if (length == 0 || length > CMap.LONGEST_CODE) {
      return;
    }
    if (!givesText) {
      map.addCids(length, first, last, number);
    } else if (bytes != null && listsText) {
      map.addTexts(first, last, textOf(bytes));
    } else {
      String named = LatinNames.textOf(Text.of(words.name(target)));
      String text = named == null ? Meaning.spell(number) : named;
      map.addTexts(first, last, text == null ? "" : text);
    }
  }

  /** UTF-16, though some producers leave out the first zero. */
  private static String textOf(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (int low = 1 - bytes.length % 2; low < Math.min(bytes.length, LONGEST_TEXT); low += 2) {
      text.append((char) ((low == 0 ? 0 : (bytes[low - 1] & 0xff) << 8) | (bytes[low] & 0xff)));
    }
    return text.toString();
  }
}
