package io.pdfworks.engine.ocr;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.facilities.Recognizer.Line;
import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The recognized words as artifacts: plain text, and JSON with their boxes. */
final class Findings {
  /** Artifacts are held in memory. This is the JSON of some 3,000 full pages. */
  private static final int MOST_BYTES = 128 << 20;

  private final SortedMap<Integer, byte[]> texts = new TreeMap<>();
  private final SortedMap<Integer, byte[]> words = new TreeMap<>();
  private long size;

  /** The matrix is the one by which the page is straightened. False if there is no more room. */
  boolean add(PageFeed.Page page, Matrix move) {
    int index = page.reading().id();
    List<String> entries = new ArrayList<>();
    for (Line line : page.reading().lines()) {
      for (Word word : line.words()) {
        entries.add(entryOf(index, word, page.place().onPage(word).transformed(move).bounds()));
      }
    }
    byte[] json = Utf8Encoder.of(String.join(",\n", entries));
    size += json.length;
    if (size <= MOST_BYTES) {
      words.put(index, json);
      texts.put(index, Utf8Encoder.of(textOf(page.reading().lines())));
    }
    return size <= MOST_BYTES;
  }

  /** A form feed parts the pages of the file, whether they were read or not. */
  Result.Artifact text(String stem, int pageCount) {
    List<byte[]> pages = new ArrayList<>();
    for (int index = 0; index < pageCount; index++) {
      pages.add(texts.getOrDefault(index, new byte[0]));
    }
    return new Result.Artifact(
        "ocr-text", stem + ".txt", "text/plain; charset=utf-8", joined("", pages, "\f", ""));
  }

  Result.Artifact words(String stem) {
    byte[] json = joined("{\"words\":[\n", List.copyOf(words.values()), ",\n", "\n]}\n");
    words.clear();
    return new Result.Artifact("ocr-words", stem + "-words.json", "application/json", json);
  }

  /** Line by line, with an empty one between paragraphs. */
  static String textOf(List<Line> lines) {
    StringBuilder text = new StringBuilder();
    for (Line line : lines) {
      text.append(line.startsParagraph() && text.length() > 0 ? "\n" : "");
      int start = text.length();
      for (Word word : line.words()) {
        text.append(word.isAttached() || text.length() == start ? "" : " ").append(word.text());
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String entryOf(int index, Word word, Bounds box) {
    return "{\"page\":"
        + (index + 1)
        + ",\"text\":"
        + Json.value(word.text())
        + member("x", box.left())
        + member("y", box.bottom())
        + member("width", box.width())
        + member("height", box.height())
        + member("confidence", word.confidence())
        + "}";
  }

  private static String member(String name, double value) {
    return ",\"" + name + "\":" + Decimal.spell(LayerWriter.rounded(value));
  }

  /** Into an array of just the size, since a growing one would need three times the memory. */
  private static byte[] joined(String opening, List<byte[]> parts, String between, String closing) {
    int length = opening.length() + closing.length();
    length += between.length() * Math.max(0, parts.size() - 1);
    length += parts.stream().mapToInt(part -> part.length).sum();
    Bytes all = new Bytes(length);
    all.writeAscii(opening);
    for (int at = 0; at < parts.size(); at++) {
      all.writeAscii(at == 0 ? "" : between);
      all.write(parts.get(at));
    }
    all.writeAscii(closing);
    return all.array().length == length ? all.array() : all.toArray();
  }
}
