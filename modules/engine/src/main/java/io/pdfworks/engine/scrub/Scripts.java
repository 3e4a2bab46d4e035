package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Scripts, wherever an action can stand: in a name tree, behind a trigger, or amid a chain. */
final class Scripts {
  private static final List<COSName> CODE = List.of(COSName.JS, Cos.name("OnInstantiate"));

  private Scripts() {}

  static void find(Part part, Set<COSDictionary> gone, List<Find> into) {
    COSDictionary owner = part.dictionary();
    String address = part.text(COSName.URI).trim();
    if (part.text(COSName.S).equals("JavaScript")
        || address.regionMatches(true, 0, "javascript:", 0, "javascript:".length())) {
      COSBase code = owner.getDictionaryObject(COSName.JS, COSName.URI);
      into.add(
          new Find(Place.SCRIPTS, part.page(), Streams.textOf(code), code, () -> gone.add(owner)));
    } else {
      CODE.stream()
          .filter(owner::containsKey)
          .forEach(key -> into.add(Find.entry(Place.SCRIPTS, part, key, part.text(key))));
    }
  }
}
