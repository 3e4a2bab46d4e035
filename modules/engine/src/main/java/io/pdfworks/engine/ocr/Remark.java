package io.pdfworks.engine.ocr;

import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Warnings.Code;
import io.pdfworks.engine.structure.Document;
import java.util.Collection;

/** What the user is told of a page. */
enum Remark {
  HAS_TEXT(
      Code.PAGES_SKIPPED,
      "has text already, and was left as it is, on ",
      ". The mode redo replaces an earlier recognition, and force reads text that copies as nonsense."),
  ONLY_TEXT(
      Code.PAGES_SKIPPED,
      "has only real text, and so nothing to recognize, on ",
      ". If it copies as nonsense, use the mode force."),
  DAMAGED(
      Code.PAGES_SKIPPED,
      "has damaged content, which may hold text already, on ",
      ". The mode force reads what can be drawn of it."),
  INCOMPLETE(
      Code.IMAGES_SKIPPED,
      "has images that are damaged or too large, and were not read, on ",
      ". Scan again at 300 dpi."),
  NO_WORDS(
      Code.PAGES_WITHOUT_TEXT,
      "gave no words on ",
      ". If there are some, check the option languages, or scan again at 300 dpi."),
  DOUBTFUL(
      Code.LOW_CONFIDENCE,
      "was hard to read, so expect mistakes, on ",
      ". Check the option languages, or scan again at 300 dpi."),
  LOWERED(
      Code.RESOLUTION_LOWERED,
      "is so large that it was read at under " + PagePicture.COARSE_DPI + " dpi on ",
      ". Small print may be missed: crop it into parts."),
  TIMED_OUT(
      Code.PAGE_TIMED_OUT,
      "took longer to read than the server allows a page, and was left as it is, on ",
      ". Crop away pictures, or name fewer languages."),
  UNLISTED(
      Code.DOCUMENT_DATA_DROPPED,
      "has more words than the artifacts can hold. Only the PDF has those of ",
      ". Read them in another run with the option pages.");

  private final Code code;
  private final String fact;
  private final String advice;

  Remark(Code code, String fact, String advice) {
    this.code = code;
    this.fact = fact;
    this.advice = advice;
  }

  /** The pages count from 1. */
  void warn(Document document, Collection<Integer> pages, Warnings warnings) {
    warnings.add(code, document.quotedName() + " " + fact + PageLists.named(pages) + advice);
  }
}
