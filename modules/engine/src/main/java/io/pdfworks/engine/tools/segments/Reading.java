package io.pdfworks.engine.tools.segments;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.ocr.Languages;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import java.util.List;

/** The options that say what is read of a document, which both tools have. */
final class Reading {
  private static final String OFFICE = "application/vnd.openxmlformats-officedocument.";

  static final Inputs INPUTS =
      Inputs.onePdfOr(
          List.of(
              OFFICE + "wordprocessingml.document",
              OFFICE + "presentationml.presentation",
              OFFICE + "spreadsheetml.sheet",
              "text/plain",
              "text/html",
              "text/markdown"));

  static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages", OptionType.PAGES, Json.value("all"), "The pages, slides or sheets to read.");
  static final Option<Boolean> OCR =
      Option.withDefault(
          "ocr",
          OptionType.FLAG,
          Json.FALSE,
          "Recognizes the text of scanned pages. This needs a server.");
  static final Option<Boolean> PROCESS_IMAGES =
      Option.withDefault(
          "processImages",
          OptionType.FLAG,
          Json.FALSE,
          "Recognizes the text in pictures. This needs a server.");

  static final List<Option<?>> OPTIONS = List.of(PAGES, OCR, PROCESS_IMAGES, Languages.OPTION);

  private Reading() {}

  static List<Class<? extends Facility>> needs(Options options) {
    return recognizes(options) ? List.of(Recognizer.class) : List.of();
  }

  private static boolean recognizes(Options options) {
    return options.get(OCR) || options.get(PROCESS_IMAGES);
  }

  /** A job is queued before its file is read, and any file may turn out to need a sandbox. */
  static Workload workload(Options options) {
    return recognizes(options) ? Workload.OCR : Workload.CONVERT;
  }
}
