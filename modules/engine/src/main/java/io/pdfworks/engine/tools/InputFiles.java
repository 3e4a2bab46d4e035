package io.pdfworks.engine.tools;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A run's files. Each is opened as a PDF when it is first asked for as one. */
public final class InputFiles {
  private final List<Source> sources;
  private final Options options;
  private final Loader loader;
  private final Progress progress;
  private final SortedMap<Integer, Document> opened = new TreeMap<>();

  InputFiles(List<Source> sources, Options options, Limits limits, Progress progress) {
    this.sources = sources;
    this.options = options;
    this.progress = progress;
    loader = new Loader(limits, progress);
  }

  public int count() {
    return sources.size();
  }

  /** The name that the user knows the file by. */
  public String name(int index) {
    return sources.get(index).name();
  }

  /** The file as bytes of any kind, empty or not. One that is too large is refused. */
  public InputFile bytes(int index) {
    return loader.admit(sources.get(index), index);
  }

  public Document pdf(int index) {
    Document document = opened.get(index);
    if (document == null) {
      progress.opening(index, count());
      document = new Document(loader.open(bytes(index), Passwords.forFile(options, index)));
      opened.put(index, document);
    }
    return document;
  }

  /** Says what is wrong with the files that were opened, which is known only once they are read. */
  void warnOfDamage(Warnings warnings) {
    for (Document document : opened.values()) {
      List<String> repairs = document.file().input().repairs();
      if (!repairs.isEmpty()) {
        warnings.add(
            Warnings.Code.INPUT_REPAIRED,
            document.quotedName()
                + " is damaged and was read as well as it could be: "
                + String.join("; ", repairs)
                + ". Look over the result.");
      }
      if (document.file().missingPages() > 0) {
        warnings.add(
            Warnings.Code.PAGES_MISSING,
            document.quotedName()
                + " has lost at least "
                + Wording.count(document.file().missingPages(), "page")
                + ". Page numbers count only those that are left. Get a new copy if you can.");
      }
    }
  }

  void warnOfLostProtection(Warnings warnings) {
    for (Document document : opened.values()) {
      if (document.file().protection() != null) {
        warnings.add(
            Warnings.Code.PROTECTION_REMOVED,
            document.quotedName()
                + " is encrypted. The result is not: anyone who has it can open, copy and print it.");
      }
    }
  }
}
