package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scrub.HiddenData;
import io.pdfworks.engine.scrub.Inventory;
import io.pdfworks.engine.scrub.Part;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One pass over a copy of a file. Each step notes what it strips, so what a dry run lists is what a
 * real run takes out.
 */
record Sweep(Workbench bench, Snapshot file, Set<Kind> kinds, boolean isDry, Findings findings) {
  static Sweep over(Workbench bench, Set<Kind> kinds, boolean isDry) {
    Warnings warnings = isDry ? new Warnings() : bench.warnings();
    Document document = bench.document();
    Output copy =
        Assembler.assemble(
            Pick.run(document, 0, document.pages().size()), BookmarkPolicy.KEEP, warnings);
    return new Sweep(
        bench, new Snapshot(copy, bench.now(), bench.progress()), kinds, isDry, new Findings());
  }

  /** What can stand inside another kind comes before it, or it would go unlisted. */
  void run() {
    stripHiddenData();
    step(Kind.SCRIPTS, Navigation::stripLaunches);
    step(Kind.METADATA, Metadata::strip);
    step(Kind.LINKS, Navigation::stripLinks);
    step(Kind.BOOKMARKS, Navigation::stripBookmarks);
    step(Kind.FORM_DATA, FormData::strip);
    step(Kind.COMMENTS, Comments::strip);
    HiddenContent.strip(this);
  }

  /** As the file is now. */
  List<Part> parts() {
    return Inventory.of(file, progress());
  }

  Progress progress() {
    return bench.progress();
  }

  private void step(Kind kind, Consumer<Sweep> strip) {
    if (kinds.contains(kind)) {
      strip.accept(this);
    }
  }

  private void stripHiddenData() {
    HiddenData hidden = HiddenData.in(file, progress());
    List<Place> places = new ArrayList<>();
    for (Place place : HiddenData.PLACES) {
      Kind kind = Kind.valueOf(place.name());
      // XFA holds the values a second time.
      if (kinds.contains(kind) || (kind == Kind.XFA && kinds.contains(Kind.FORM_DATA))) {
        places.add(place);
        hidden.at(place).forEach(find -> findings.add(kind, find.page(), find.label()));
      }
    }
    hidden.drop(file, places, isDry ? new Warnings() : bench.warnings());
  }
}
