package io.pdfworks.engine.scrub;

import io.pdfworks.engine.read.Orphans;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.Document;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSStream;

/** Reads a written file for what a {@link Scrubber} should have removed, and changes nothing. */
public final class StringScan {
  private StringScan() {}

  /** Each place and page at most once. */
  public static List<Survivor> survivors(
      Document output, Query query, boolean keepAttachments, Progress progress) {
    List<Part> parts = Inventory.of(output, progress);
    Cutter cutter = new Cutter(query.unrecorded(), progress);
    Set<Survivor> survivors = new LinkedHashSet<>();
    HiddenData hidden = new HiddenData(parts, progress);
    for (Place place : HiddenData.PLACES) {
      if (place != Place.ATTACHMENTS || !keepAttachments) {
        hidden.at(place).forEach(find -> survivors.add(new Survivor(place, find.page())));
      }
    }
    for (Part part : parts) {
      progress.checkpoint();
      if (Slots.in(part).stream().anyMatch(slot -> cutter.finds(slot.bytes(), slot.kind()))
          || (part.dictionary() instanceof COSStream stream
              && holdsMatch(part, stream, cutter, progress))) {
        survivors.add(new Survivor(part.place(), part.page()));
      }
    }
    if (Orphans.count(output.file(), progress) > 0) {
      survivors.add(new Survivor(Place.UNUSED_RESOURCES, 0));
    }
    return List.copyOf(survivors);
  }

  private static boolean holdsMatch(Part part, COSStream stream, Cutter cutter, Progress progress) {
    return switch (part.role()) {
      case XMP_STREAM -> cutter.findsInXmp(Streams.bytesOf(stream));
      case TEXT_STREAM -> {
        String bytes = Streams.bytesOf(stream);
        yield cutter.finds(bytes, Streams.kindOf(bytes));
      }
      case OPAQUE_STREAM, PRIVATE -> cutter.findsInData(Streams.dataOf(stream));
      default -> cutter.findsInData(Photos.notesIn(part, progress));
    };
  }
}
