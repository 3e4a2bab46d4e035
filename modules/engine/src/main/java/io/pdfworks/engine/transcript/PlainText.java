package io.pdfworks.engine.transcript;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.layout.Block;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Gathers pages as plain text: an empty line between paragraphs, and a form feed between pages. */
public final class PlainText {
  private static final String TICK = "[x]";

  /** The paragraphs of each page, with line feeds between their lines. */
  private final List<List<String>> pages = new ArrayList<>();

  private final Hyphenation hyphenation = new Hyphenation();
  private final boolean joinsLines;

  public PlainText(boolean joinsLines) {
    this.joinsLines = joinsLines;
  }

  public void add(Transcript page, Progress progress) {
    List<Block> blocks = page.layout().blocks();
    Labels labels = new Labels(page);
    List<List<String>> after = new ArrayList<>();
    for (int place = 0; place <= blocks.size(); place++) {
      after.add(new ArrayList<>());
    }
    for (Entry entry : labels.fromTop(page.entries())) {
      progress.checkpoint();
      if (entry.kind() != Entry.Kind.MARKUP && !entry.text().isEmpty()) {
        after.get(labels.placeOf(entry)).add(entry.kind() == Entry.Kind.TICK ? TICK : entry.text());
      }
    }
    List<String> paragraphs = new ArrayList<>(after.get(0));
    for (int at = 0; at < blocks.size(); at++) {
      paragraphs.add(joinsLines ? learned(blocks.get(at)) : blocks.get(at).text());
      paragraphs.addAll(after.get(at + 1));
    }
    paragraphs.removeIf(String::isEmpty);
    pages.add(paragraphs);
  }

  public void writeTo(Sink sink) throws IOException {
    for (int at = 0; at < pages.size(); at++) {
      StringBuilder text = new StringBuilder(at == 0 ? "" : "\f");
      String separator = "";
      for (String paragraph : pages.get(at)) {
        text.append(separator).append(joinsLines ? joined(paragraph) : paragraph).append('\n');
        separator = "\n";
      }
      byte[] bytes = Utf8Encoder.of(text.toString());
      sink.write(bytes, 0, bytes.length);
    }
  }

  /** Ends its lines with a return, which tells them from those that someone typed in a field. */
  private String learned(Block block) {
    hyphenation.learn(block);
    return block.text().replace('\n', '\r');
  }

  private String joined(String paragraph) {
    StringBuilder text = new StringBuilder();
    String end = "";
    for (String line : paragraph.split("\r", -1)) {
      String start = line.substring(0, (line + " ").indexOf(' '));
      if (Hyphenation.isBroken(end, start)) {
        text.setLength(text.length() - end.length());
        text.append(hyphenation.mend(end, start)).append(line.substring(start.length()));
      } else {
        text.append(Hyphenation.needsSpace(end, start) ? " " : "").append(line);
      }
      end = line.substring(line.lastIndexOf(' ') + 1);
    }
    return text.toString();
  }
}
