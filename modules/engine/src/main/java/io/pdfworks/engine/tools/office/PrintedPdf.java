package io.pdfworks.engine.tools.office;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Reads what the printer made, and takes its clock and its folders out of it. */
final class PrintedPdf {
  private PrintedPdf() {}

  static Output finished(Source pdf, Workbench bench) {
    Document document = reopened(pdf, bench);
    Output copy = bench.copyOf(document);
    date(copy, bench.now());
    long localLinks =
        document.pages().stream()
            .flatMap(page -> Cos.dictionaries(page, COSName.ANNOTS).stream())
            .filter(PrintedPdf::leadsToAFile)
            .count();
    if (localLinks > 0) {
      bench
          .warnings()
          .add(
              Warnings.Code.LINKS_DROPPED,
              Wording.count(localLinks, "link")
                  + " led to a file or a program, not to a web address or a page. The text is kept, but leads nowhere.");
    }
    // The printer's identifier comes from its clock, so the file's name stands in for it.
    return new Output(
            copy.catalog(),
            copy.info(),
            copy.overlay(),
            copy.pages(),
            copy.version(),
            copy.packsObjects(),
            bench.stem())
        .edited((_, dictionary) -> leadsToAFile(dictionary) ? inert(dictionary) : dictionary);
  }

  private static Document reopened(Source pdf, Workbench bench) {
    Loader loader = new Loader(bench.limits(), bench.progress());
    try {
      Document document = new Document(loader.open(loader.admit(pdf, 0), ""));
      if (document.file().input().repairs().isEmpty() && document.file().missingPages() == 0) {
        return document;
      }
    } catch (ToolException e) {
      if (e.code() == ToolException.Code.LIMIT_EXCEEDED
          || e.code() == ToolException.Code.FILE_TOO_LARGE) {
        throw e;
      }
    }
    throw bench
        .files()
        .bytes(0)
        .refusal(
            ToolException.Code.CONVERSION_FAILED,
            "gave a damaged PDF. Open it, save it under a new name and try that file.");
  }

  private static void date(Output output, Moment now) {
    output.info().setItem(COSName.CREATION_DATE, Text.toString(now.asPdfDate()));
    Xmp xmp = Xmp.of(output.catalog());
    if (xmp != null) {
      List<String> date = List.of(now.asRfc3339());
      Xmp dated = xmp.with("xmp:CreateDate", date).with("xmp:MetadataDate", date);
      output.catalog().setItem(COSName.METADATA, dated.without("dc:date").toObject());
    }
  }

  private static boolean leadsToAFile(COSDictionary annotation) {
    if (!Cos.is(annotation, COSName.SUBTYPE, Cos.name("Link"))) {
      return false;
    }
    COSDictionary action = Cos.child(annotation, COSName.A);
    return action.containsKey(COSName.F)
        || (action.containsKey(COSName.URI)
            && Link.to(Text.of(action.getItem(COSName.URI))) == null);
  }

  /** The annotation stays, since tags refer to it. */
  private static COSDictionary inert(COSDictionary link) {
    COSDictionary copy = new COSDictionary(link);
    copy.removeItem(COSName.A);
    copy.removeItem(COSName.CONTENTS);
    return copy;
  }
}
