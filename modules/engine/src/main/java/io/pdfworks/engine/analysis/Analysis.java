package io.pdfworks.engine.analysis;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.analysis.draft.Draft;
import io.pdfworks.engine.analysis.page.PageReader;
import io.pdfworks.engine.analysis.pictures.Studio;
import io.pdfworks.engine.analysis.roles.Roles;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.transcript.Hyphenation;
import io.pdfworks.engine.transcript.Transcriber;
import io.pdfworks.engine.transcript.Transcript;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Turns a PDF into prose. Each page is drafted by itself, and its glyphs let go. What only the
 * whole can tell, such as which lines recur and which type is the body's, is settled afterwards.
 */
public final class Analysis {
  /** In percent. The rest is left for writing the result. */
  private static final int FIRST_REPORT = 10;

  private static final int LAST_REPORT = 60;

  private final Document document;
  private final Host host;
  private final Progress progress;
  private final Warnings warnings;
  private final ImageBudget budget;

  public Analysis(
      Document document, Host host, Progress progress, Warnings warnings, ImageBudget budget) {
    this.document = document;
    this.host = host;
    this.progress = progress;
    this.warnings = warnings;
    this.budget = budget;
  }

  /**
   * @param indexes of the pages, from 0
   * @param pictures whether pictures are to have their pixels
   */
  public Prose read(List<Integer> indexes, boolean pictures) {
    Transcriber transcriber = new Transcriber(document, host, progress);
    PageReader reader =
        new PageReader(document, new Studio(document, host, warnings, budget, pictures), progress);
    Hyphenation hyphenation = new Hyphenation();
    List<Draft> drafts = new ArrayList<>();
    for (int index : indexes) {
      progress.working(
          FIRST_REPORT + (LAST_REPORT - FIRST_REPORT) * drafts.size() / indexes.size());
      Transcript page = transcriber.read(index);
      page.layout().blocks().forEach(hyphenation::learn);
      drafts.add(reader.read(page));
    }
    transcriber.warn(warnings, "Run OCR on it first.");
    Roles.cast(drafts, document.outline(), progress);
    Weaver weaver = new Weaver(hyphenation);
    List<Folio> folios = new ArrayList<>();
    for (Draft draft : drafts) {
      progress.checkpoint();
      folios.add(weaver.folioOf(draft));
    }
    return new Prose(title(), Text.of(document.catalog().getItem(COSName.LANG)).trim(), folios);
  }

  /** Printer drivers put the name of the source file there, which is no title. */
  private String title() {
    COSDictionary info = Cos.child(document.file().trailer(), COSName.INFO);
    String title = Text.of(info.getItem(COSName.TITLE)).trim();
    String ending = title.substring(title.lastIndexOf('.') + 1);
    boolean isFileName =
        ending.length() < title.length()
            && ending.length() >= 2
            && ending.length() <= 4
            && ending.chars().allMatch(c -> Scripts.isLetter((char) c));
    return isFileName || title.startsWith("Microsoft Word - ") || title.equalsIgnoreCase("untitled")
        ? ""
        : title;
  }
}
