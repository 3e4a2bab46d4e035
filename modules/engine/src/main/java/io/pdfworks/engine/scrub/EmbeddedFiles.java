package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Files within the file: listed, pinned to a page, associated with a part, or played in a frame.
 */
final class EmbeddedFiles {
  private static final List<COSName> PLAYED =
      Stream.of("RichMediaContent", "RichMediaSettings", "3DD", "3DV", "3DA")
          .map(Cos::name)
          .toList();

  private EmbeddedFiles() {}

  static void find(Part part, Set<COSDictionary> gone, List<Find> into) {
    COSDictionary owner = part.dictionary();
    String label = labelOf(part);
    if (label == null) {
      return;
    }
    COSDictionary versions = Cos.child(owner, COSName.EF);
    COSBase data =
        owner instanceof COSStream ? owner : versions.getDictionaryObject(COSName.UF, COSName.F);
    into.add(
        new Find(
            Place.ATTACHMENTS,
            part.page(),
            label,
            data,
            () -> {
              if (part.isAnnotation()) {
                // Its poster is part of the page.
                PLAYED.forEach(owner::removeItem);
                owner.setName(COSName.SUBTYPE, owner.containsKey(COSName.AP) ? "Stamp" : "Link");
              } else {
                gone.add(owner);
              }
            }));
  }

  /** The annotations that stand for a file which goes. */
  static boolean isPin(Part part, Set<COSDictionary> gone) {
    return part.isAnnotation()
        && Stream.of(COSName.FS, COSName.SOUND)
            .anyMatch(key -> gone.contains(part.dictionary().getCOSDictionary(key)));
  }

  /** A portfolio's cover is all that is left of it. */
  static void unlist(COSDictionary catalog) {
    Cos.child(catalog, COSName.NAMES).removeItem(COSName.EMBEDDED_FILES);
    catalog.removeItem(Cos.name("Collection"));
    if (Text.of(catalog.getItem(COSName.PAGE_MODE)).equals("UseAttachments")) {
      catalog.removeItem(COSName.PAGE_MODE);
    }
  }

  private static @Nullable String labelOf(Part part) {
    COSDictionary owner = part.dictionary();
    if (owner.getDictionaryObject(COSName.EF) instanceof COSDictionary) {
      return Text.of(owner.getDictionaryObject(COSName.UF, COSName.F));
    }
    if (part.isAnnotation() && PLAYED.stream().anyMatch(owner::containsKey)) {
      return part.text(COSName.SUBTYPE).equals("3D") ? "A 3D model" : "Rich media";
    }
    boolean isSound =
        part.role() == Role.OPAQUE_STREAM
            && (owner.containsKey(COSName.R) || Cos.is(owner, COSName.TYPE, COSName.SOUND));
    return isSound ? "A sound" : null;
  }
}
