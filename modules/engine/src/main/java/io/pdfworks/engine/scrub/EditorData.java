package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** What programs leave in a file for themselves. It is often a second copy of all the text. */
final class EditorData {
  private static final Map<String, String> LABELS =
      Map.of(
          "PieceInfo", "Private data or a search index",
          "SpiderInfo", "A record of captured web pages",
          "PTEX.InfoDict", "The properties of a placed PDF",
          "PTEX.FileName", "The path of a placed PDF",
          "AAPL:AKExtras", "Preview's copy of an annotation",
          "AAPL:PPK", "Preview's copy of a drawing",
          "TrnCustomData", "An editor's copy of an annotation");

  private static final Set<String> TREES =
      Vocabulary.words("IDS URLS Templates AlternatePresentations");
  private static final Set<String> OTHER_VERSIONS = Vocabulary.words("Alternates OPI");

  private EditorData() {}

  static void find(Part part, Set<COSDictionary> gone, List<Find> into) {
    COSDictionary owner = part.dictionary();
    if (part.role() == Role.PRIVATE && owner instanceof COSStream) {
      into.add(
          new Find(
              Place.EDITOR_DATA, part.page(), "A private stream", owner, () -> gone.add(owner)));
    } else if (owner.containsKey(COSName.BYTERANGE)) {
      into.add(
          new Find(
              Place.EDITOR_DATA,
              part.page(),
              "A signature of an earlier version",
              null,
              () -> gone.add(owner)));
    }
    for (COSName key : owner.keySet()) {
      String label = labelOf(part, Text.keyOfName(key));
      if (label != null) {
        into.add(Find.entry(Place.EDITOR_DATA, part, key, label));
      }
    }
  }

  private static @Nullable String labelOf(Part part, String key) {
    if (part.role() == Role.TREES && TREES.contains(key)) {
      return "Pages that are kept out of sight";
    }
    return part.role() == Role.DRAWN_STREAM && OTHER_VERSIONS.contains(key)
        ? "Another version of an image"
        : LABELS.get(key);
  }
}
