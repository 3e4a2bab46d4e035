package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.scrub.Scrubber;
import io.pdfworks.engine.scrub.Streams;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Notes, highlights, drawings and stamps, with their replies and their authors' names. */
final class Comments {
  /** The annotations that are part of a document, as opposed to remarks on it. */
  private static final Set<String> OTHERS =
      Set.of(
          "Link",
          "Widget",
          "FileAttachment",
          "Sound",
          "Movie",
          "Screen",
          "RichMedia",
          "3D",
          "PrinterMark",
          "TrapNet",
          "Watermark");

  private Comments() {}

  static void strip(Sweep sweep) {
    Set<COSDictionary> comments = new LinkedHashSet<>();
    List<COSDictionary> pages = sweep.file().pages();
    for (int page = 1; page <= pages.size(); page++) {
      sweep.progress().checkpoint();
      List<COSDictionary> annotations = Cos.dictionaries(pages.get(page - 1), COSName.ANNOTS);
      boolean wasSigned = annotations.stream().anyMatch(Comments::isSignatureField);
      for (COSDictionary annotation : annotations) {
        String subtype = Text.of(annotation.getItem(COSName.SUBTYPE));
        boolean goesWithParent = subtype.equals("Popup") && annotation.containsKey(COSName.PARENT);
        boolean stays =
            OTHERS.contains(subtype)
                || annotation.containsKey(COSName.FT)
                || (wasSigned && isBareStamp(annotation));
        if (!stays && comments.add(annotation) && !goesWithParent) {
          String text = Streams.textOf(annotation.getItem(COSName.CONTENTS));
          sweep
              .findings()
              .add(
                  Kind.COMMENTS,
                  page,
                  Findings.labelled(
                      Text.of(annotation.getItem(COSName.T)), text.isBlank() ? subtype : text));
        }
      }
    }
    Scrubber.removeAnnotations(sweep.file(), comments, sweep.progress());
  }

  private static boolean isSignatureField(COSDictionary widget) {
    return Cos.is(widget, COSName.FT, COSName.SIG)
        || Cos.is(Cos.child(widget, COSName.PARENT), COSName.FT, COSName.SIG);
  }

  /** A visible signature is kept as one. */
  private static boolean isBareStamp(COSDictionary annotation) {
    return Text.of(annotation.getItem(COSName.SUBTYPE)).equals("Stamp")
        && Stream.of(COSName.T, COSName.CONTENTS, COSName.NAME, COSName.M)
            .noneMatch(annotation::containsKey);
  }
}
