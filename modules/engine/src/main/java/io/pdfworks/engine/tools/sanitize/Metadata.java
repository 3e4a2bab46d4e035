package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.scrub.Part;
import io.pdfworks.engine.scrub.Photos;
import io.pdfworks.engine.scrub.Role;
import io.pdfworks.engine.scrub.Severance;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.write.Claims;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** What a file says about itself and its parts: its properties, all XMP, and notes in photos. */
final class Metadata {
  private static final List<String> TELLING = List.of("dc:title", "dc:creator", "xmp:CreatorTool");

  private Metadata() {}

  static void strip(Sweep sweep) {
    Document input = sweep.bench().document();
    // The copy has been given dates of its own. Every result has the time of its run.
    Cos.child(input.file().trailer(), COSName.INFO)
        .forEach((key, value) -> {
          if (!key.equals(COSName.MOD_DATE) && !Text.of(value).isBlank()) {
            sweep.findings().add(Kind.METADATA, 0, Findings.labelled(Text.of(key), Text.of(value)));
          }
        });
    List<Part> parts = sweep.parts();
    Set<COSDictionary> packets = new HashSet<>();
    COSBase own = sweep.file().catalog().getDictionaryObject(COSName.METADATA);
    for (Part part : parts) {
      sweep.progress().checkpoint();
      if (part.role() == Role.XMP_STREAM) {
        packets.add(part.dictionary());
        sweep
            .findings()
            .add(
                Kind.METADATA,
                part.page(),
                part.dictionary().equals(own)
                    ? describe(Xmp.of(input.catalog()))
                    : "XMP of a page, an image or a font");
      } else if (part.role() == Role.INFO) {
        part.dictionary().keySet().removeIf(key -> !key.equals(COSName.MOD_DATE));
      } else if (part.role().hasOwnKeys() && !part.dictionary().containsKey(COSName.PIECE_INFO)) {
        part.dictionary().removeItem(COSName.LAST_MODIFIED);
      }
    }
    Severance.apply(parts, packets, sweep.progress());
    for (Part part : parts) {
      if (Photos.notesIn(part, sweep.progress()).size() > 0) {
        sweep.findings().add(Kind.METADATA, part.page(), "EXIF or other notes in a photo");
        Photos.dropNotes(part, sweep.progress());
      }
    }
    if (!sweep.isDry()) {
      new Claims(sweep.bench().document(), sweep.bench().warnings()).warnOfAll();
    }
  }

  private static String describe(@Nullable Xmp xmp) {
    return Findings.labelled(
        "XMP",
        xmp == null
            ? ""
            : TELLING.stream()
                .map(xmp::firstOf)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(", ")));
  }
}
