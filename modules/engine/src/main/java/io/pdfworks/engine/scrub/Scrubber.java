package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Redacts all of a file that is no page content. Each method is a step of its own. */
public final class Scrubber {
  /** Of what is dropped anyway, this much is searched, so that a term in it counts as found. */
  private static final int MOST_BYTES_SEARCHED = 4 << 20;

  private static final int MOST_PASSES = 4;

  private final Snapshot file;
  private final Query query;
  private final Cutter cutter;
  private final Tally tally;
  private final Warnings warnings;
  private final Progress progress;
  private int attachmentsKept;

  public Scrubber(Snapshot file, Query query, Tally tally, Warnings warnings, Progress progress) {
    this.file = file;
    this.query = query;
    this.cutter = new Cutter(query, progress);
    this.tally = tally;
    this.warnings = warnings;
    this.progress = progress;
  }

  /** Drops XFA, scripts, thumbnails, editors' data and attachments, whether or not they match. */
  public void dropHiddenData(boolean keepAttachments) {
    HiddenData hidden = HiddenData.in(file, progress);
    List<Place> places = new ArrayList<>(HiddenData.PLACES);
    if (keepAttachments) {
      places.remove(Place.ATTACHMENTS);
      attachmentsKept = hidden.at(Place.ATTACHMENTS).size();
    }
    List<String> dropped = new ArrayList<>();
    for (Place place : places) {
      List<Find> finds = hidden.at(place);
      search(finds);
      tally.add(place, finds.size());
      if (!finds.isEmpty() && place != Place.XFA) {
        dropped.add(place.description().toLowerCase(Locale.ROOT));
      }
    }
    hidden.drop(file, places, warnings);
    warn(dropped);
  }

  public int attachmentsKept() {
    return attachmentsKept;
  }

  /** Cuts the matches out of every string, chosen name and XMP value, wherever it stands. */
  public void scrubStrings() {
    boolean again = true;
    for (int pass = 0; again && pass < MOST_PASSES; pass++) {
      StringScrub scrub = new StringScrub(Inventory.of(file, progress), cutter, tally, progress);
      scrub.run();
      again = scrub.changedShape();
      if (scrub.droppedData()) {
        warnings.add(
            Warnings.Code.DOCUMENT_DATA_DROPPED,
            "Data in a format that cannot be edited here held a match, and was left out whole.");
      }
    }
  }

  /**
   * Removes them with their pop-ups, replies and tags. A widget takes its field's value with it,
   * and its field if it was the last.
   *
   * @return the texts and values that they held
   */
  public static List<String> removeAnnotations(
      Snapshot file, Set<COSDictionary> annotations, Progress progress) {
    return AnnotationRemoval.apply(file, annotations, progress);
  }

  /** The tags of this marked content, and those above them, no longer say what it showed. */
  public static void forgetText(
      Snapshot file, Map<COSDictionary, Set<Integer>> mcidsByPage, Progress progress) {
    if (!mcidsByPage.isEmpty()) {
      new Tags(file, progress).forget(mcidsByPage);
    }
  }

  private void search(List<Find> finds) {
    int allowance = MOST_BYTES_SEARCHED;
    Set<COSBase> seen = new HashSet<>();
    Deque<COSBase> pending = new ArrayDeque<>();
    finds.forEach(find -> pending.addAll(Cos.items(find.data())));
    while (!pending.isEmpty() && allowance > 0 && !query.matched().containsAll(query.needles())) {
      progress.checkpoint();
      switch (Cos.resolve(pending.remove())) {
        case COSString string -> allowance -= search(new Bytes(string.getBytes()), allowance);
        case COSStream stream ->
            allowance -=
                stream.getLength() <= allowance && seen.add(stream)
                    ? search(Streams.dataOf(stream), allowance)
                    : 0;
        case COSDictionary entries when !entries.containsKey(COSName.TYPE) && seen.add(entries) ->
            pending.addAll(entries.getValues());
        case COSArray array when seen.add(array) -> pending.addAll(Cos.items(array));
        case null, default -> {}
      }
    }
  }

  /** Gives the number of bytes that it took. */
  private int search(Bytes data, int allowance) {
    cutter.note(data, allowance);
    return data.size();
  }

  private void warn(List<String> dropped) {
    if (!dropped.isEmpty()) {
      warnings.add(
          Warnings.Code.DOCUMENT_DATA_DROPPED,
          "What could hide a copy of the removed text was left out: "
              + String.join(", ", dropped)
              + ".");
    }
    if (attachmentsKept > 0) {
      warnings.add(
          Warnings.Code.ATTACHMENTS_NOT_SEARCHED,
          "The result keeps "
              + Wording.count(attachmentsKept, "attachment")
              + ". What attachments hold is not redacted: check each by itself.");
    }
  }
}
