package io.pdfworks.engine.scrub;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;

/** One pass over a file's strings, names and streams of text, which cuts out what matches. */
final class StringScrub {
  private final List<Part> parts;
  private final Cutter cutter;
  private final Tally tally;
  private final Progress progress;
  private final Set<COSDictionary> unreadable = new HashSet<>();
  private boolean cutsLeads;
  private boolean renames;

  StringScrub(List<Part> parts, Cutter cutter, Tally tally, Progress progress) {
    this.parts = parts;
    this.cutter = cutter;
    this.tally = tally;
    this.progress = progress;
  }

  void run() {
    List<Slot> slots = new ArrayList<>();
    parts.forEach(part -> slots.addAll(Slots.in(part)));
    Identifiers identifiers = new Identifiers(slots, cutter);
    for (Slot slot : slots) {
      progress.checkpoint();
      if (cutter.finds(slot.bytes(), slot.kind())) {
        tally.add(slot.owner().place(), scrub(slot, identifiers));
      }
    }
    for (Part part : parts) {
      progress.checkpoint();
      if (part.dictionary() instanceof COSStream stream) {
        scrub(part, stream);
      } else if (renames && part.role() == Role.TREE_ROOT) {
        sort(part.dictionary());
      }
    }
    Severance.apply(parts, unreadable, progress);
  }

  /** Whether streams went whole, since a cut would have left them broken. */
  boolean droppedData() {
    return !unreadable.isEmpty();
  }

  /** Whether what stays may now count as something else, and so needs another pass. */
  boolean changedShape() {
    return cutsLeads || droppedData();
  }

  /** Gives the number of matches. */
  private int scrub(Slot slot, Identifiers identifiers) {
    switch (slot.kind()) {
      case IDENTIFIER, FIELD_NAME -> {
        identifiers.rename(slot);
        renames = true;
      }
      case PRIVATE_KEY, DATE -> {
        slot.put().accept(null);
        cutsLeads |= slot.kind() == Slot.Kind.PRIVATE_KEY;
      }
      case TEXT, ADDRESS, RICH_TEXT -> {
        Cutter.Cut cut = cutter.cut(slot.bytes(), slot.kind());
        slot.putBytes(cut.bytes());
        return cut.matches();
      }
    }
    return 1;
  }

  private void scrub(Part part, COSStream stream) {
    switch (part.role()) {
      case XMP_STREAM -> replace(part, cutter.cutXmp(Streams.bytesOf(stream)));
      case TEXT_STREAM -> {
        String bytes = Streams.bytesOf(stream);
        replace(part, cutter.cut(bytes, Streams.kindOf(bytes)));
      }
      case OPAQUE_STREAM, PRIVATE -> {
        if (cutter.findsInData(Streams.dataOf(stream))) {
          unreadable.add(stream);
          tally.add(Place.OTHER_STRINGS, 1);
        }
      }
      default -> {
        if (cutter.findsInData(Photos.notesIn(part, progress))) {
          Photos.dropNotes(part, progress);
          tally.add(Place.METADATA, 1);
        }
      }
    }
  }

  private void replace(Part part, Cutter.Cut cut) {
    if (cut.matches() > 0) {
      part.replaceData(cut.bytes().getBytes(ISO_8859_1), false);
      tally.add(part.place(), cut.matches());
    }
  }

  private static void sort(COSDictionary tree) {
    if (Cos.resolve(Trees.ofNames(Trees.names(tree))) instanceof COSDictionary sorted) {
      tree.clear();
      tree.addAll(sorted);
    }
  }
}
