package io.pdfworks.engine.tools.web;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Links of a printed page that lead to its neighbours, to a local file or to a script. */
final class DeadLinks {
  private DeadLinks() {}

  /** Each keeps its annotation, which the tags refer to, and loses its address. */
  static Output disarm(Document printed, Output output, Warnings warnings) {
    Set<String> addresses = new LinkedHashSet<>();
    for (COSDictionary page : printed.pages()) {
      for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
        String address = deadAddress(annotation);
        if (address != null) {
          addresses.add(Wording.quoted(address.replace(WebPrinter.ORIGIN, "")));
        }
      }
    }
    if (addresses.isEmpty()) {
      return output;
    }
    warnings.add(
        Warnings.Code.LINKS_DROPPED,
        "The links to "
            + Warnings.some(addresses)
            + " cannot work in a PDF, so only their text is kept. Give them whole https: addresses.");
    return output.edited((_, dictionary) ->
        deadAddress(dictionary) == null ? dictionary : withoutAddress(dictionary));
  }

  private static COSDictionary withoutAddress(COSDictionary annotation) {
    COSDictionary copy = new COSDictionary(annotation);
    copy.removeItem(COSName.A);
    copy.removeItem(COSName.CONTENTS);
    return copy;
  }

  private static @Nullable String deadAddress(COSDictionary annotation) {
    if (!Cos.is(annotation, COSName.SUBTYPE, Cos.name("Link"))) {
      return null;
    }
    String address = Text.of(Cos.child(annotation, COSName.A).getItem(COSName.URI));
    boolean isDead = address.startsWith(WebPrinter.ORIGIN) || Link.to(address) == null;
    return isDead && !address.isEmpty() ? address : null;
  }
}
