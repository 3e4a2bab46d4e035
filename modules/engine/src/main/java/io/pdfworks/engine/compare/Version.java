package io.pdfworks.engine.compare;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.transcript.Transcriber;
import java.util.ArrayList;
import java.util.List;

/** One of the two files, read. */
public final class Version {
  private static final int MOST_WORDS = 1_500_000;

  private final Document document;
  private final List<Sheet> sheets = new ArrayList<>();
  private int words;

  private Version(Document document) {
    this.document = document;
  }

  /** Moves the progress bar on from that percentage. */
  static Version read(
      Document document, Host host, Warnings warnings, Progress progress, int percent) {
    Version version = new Version(document);
    Transcriber transcriber = new Transcriber(document, host, progress);
    Looks looks = new Looks(progress);
    int pages = document.pages().size();
    for (int index = 0; index < pages; index++) {
      progress.working(percent + Comparison.SHARE_OF_READING * index / pages);
      version.add(Sheet.of(transcriber.readUncovered(index), document.pages().get(index), looks));
    }
    transcriber.warn(warnings, "Compare such pages by eye, with the overlay.");
    return version;
  }

  public Document document() {
    return document;
  }

  /** Without its folders. */
  public String name() {
    String path = document.file().input().source().name();
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  public int words() {
    return words;
  }

  PageFrame frame(int page) {
    return PageFrame.of(document.pages().get(page - 1));
  }

  List<Sheet> sheets() {
    return sheets;
  }

  /** Pages count from 1. */
  Sheet sheet(int page) {
    return sheets.get(page - 1);
  }

  private void add(Sheet sheet) {
    sheets.add(sheet);
    words += sheet.words();
    if (words > MOST_WORDS) {
      throw document
          .file()
          .input()
          .refusal(
              ToolException.Code.LIMIT_EXCEEDED,
              "has more than "
                  + Wording.count(MOST_WORDS, "word")
                  + ", which is the limit for comparing. Split both files, and compare the parts.");
    }
  }
}
