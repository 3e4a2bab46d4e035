package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.scrub.Actions;
import io.pdfworks.engine.scrub.Part;
import io.pdfworks.engine.scrub.Scrubber;
import io.pdfworks.engine.structure.Outline;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Links, bookmarks, and the actions that reach out of a file. */
final class Navigation {
  private static final Set<String> OUTWARD =
      Set.of("URI", "GoToR", "GoToE", "Launch", "SubmitForm", "ImportData");

  private Navigation() {}

  /** Starting a program is as good as a script. */
  static void stripLaunches(Sweep sweep) {
    stripActions(sweep, Set.of("Launch"), Kind.SCRIPTS);
  }

  static void stripLinks(Sweep sweep) {
    Set<COSDictionary> links = new LinkedHashSet<>();
    for (Part part : sweep.parts()) {
      if (part.isAnnotation() && part.text(COSName.SUBTYPE).equals("Link")) {
        links.add(part.dictionary());
        sweep
            .findings()
            .add(Kind.LINKS, part.page(), targetOf(Cos.child(part.dictionary(), COSName.A)));
      }
    }
    Scrubber.removeAnnotations(sweep.file(), links, sweep.progress());
    stripActions(sweep, OUTWARD, Kind.LINKS);
    sweep.file().catalog().removeItem(COSName.URI);
  }

  static void stripBookmarks(Sweep sweep) {
    for (Outline.Bookmark bookmark : sweep.bench().document().outline().all()) {
      sweep.findings().add(Kind.BOOKMARKS, 0, Text.of(bookmark.item().getItem(COSName.TITLE)));
    }
    COSDictionary catalog = sweep.file().catalog();
    catalog.removeItem(COSName.OUTLINES);
    if (Text.of(catalog.getItem(COSName.PAGE_MODE)).equals("UseOutlines")) {
      catalog.removeItem(COSName.PAGE_MODE);
    }
  }

  private static void stripActions(Sweep sweep, Set<String> types, Kind kind) {
    List<Part> parts = sweep.parts();
    Set<COSDictionary> gone = new HashSet<>();
    for (Part part : parts) {
      if (part.role().hasOwnKeys()
          && part.place() != Place.TAGS
          && types.contains(part.text(COSName.S))) {
        gone.add(part.dictionary());
        sweep
            .findings()
            .add(
                kind,
                part.page(),
                Findings.labelled(part.text(COSName.S), targetOf(part.dictionary())));
      }
    }
    Actions.drop(parts, gone, sweep.progress());
  }

  /** Empty for a jump within the file. */
  private static String targetOf(COSDictionary action) {
    COSBase target = action.getDictionaryObject(COSName.URI, COSName.F);
    return Text.of(
        target instanceof COSDictionary file
            ? file.getDictionaryObject(COSName.UF, COSName.F)
            : target);
  }
}
