package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.compare.Comparison;
import io.pdfworks.engine.compare.PagePair;
import io.pdfworks.engine.compare.Version;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Layers;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Makes the PDF of a comparison. The pages in it are the files' own, and stay sharp at any zoom.
 */
public final class Report {
  private static final String TITLE = "Comparison";

  private final Type type;
  private final Progress progress;

  /** Loads its fonts at once. */
  public Report(Host host, Progress progress) {
    type = new Type(host);
    this.progress = progress;
  }

  public Output of(Comparison comparison) {
    List<Canvas> sheets = new ArrayList<>(Listing.of(comparison, type, progress));
    Spreads spreads = new Spreads(comparison, type);
    for (PagePair pair : comparison.pages()) {
      progress.checkpoint();
      // After an edit, every page that follows may have moved, and none of them is news.
      boolean isOverlaid = differs(pair) && (pair.isVisual() || comparison.changes().isEmpty());
      if (isOverlaid
          || (pair.status() != PagePair.Status.SAME && pair.status() != PagePair.Status.REDRAWN)) {
        sheets.add(spreads.sideBySide(pair));
      }
      if (isOverlaid) {
        sheets.add(spreads.overlay(pair));
      }
    }
    return bound(sheets, comparison);
  }

  /** Whether it has two pages, and they are not the same. */
  static boolean differs(PagePair pair) {
    return pair.status() == PagePair.Status.CHANGED || pair.status() == PagePair.Status.REDRAWN;
  }

  private Output bound(List<Canvas> sheets, Comparison comparison) {
    COSDictionary tree = Cos.ofType(COSName.PAGES);
    COSObject root = new COSObject(tree);
    COSObject fonts = new COSObject(type.fonts());
    List<Output.Page> pages = new ArrayList<>();
    for (Canvas sheet : sheets) {
      String footer = TITLE + ", sheet " + (pages.size() + 1) + " of " + sheets.size();
      sheet.text(footer, 8, false, Ink.QUIET, Canvas.MARGIN, 20);
      COSDictionary page = sheet.toPage(root, fonts);
      pages.add(new Output.Page(page, new COSObject(page)));
    }
    tree.setItem(COSName.KIDS, Cos.array(pages.stream().map(Output.Page::reference).toList()));
    tree.setInt(COSName.COUNT, pages.size());
    COSDictionary catalog = Cos.ofType(COSName.CATALOG);
    catalog.setItem(COSName.PAGES, root);
    catalog.setItem(COSName.LANG, Text.toString("en"));
    Cos.setUnlessEmpty(catalog, COSName.OCPROPERTIES, layers(comparison));
    COSDictionary info = new COSDictionary();
    info.setItem(COSName.TITLE, Text.toString(TITLE));
    return new Output(catalog, info, (_, dictionary) -> dictionary, pages, 17, true, TITLE);
  }

  /** What is hidden in a version stays hidden in the report. */
  private static COSDictionary layers(Comparison comparison) {
    List<COSBase> all = new ArrayList<>();
    List<COSBase> hidden = new ArrayList<>();
    for (Version version : List.of(comparison.old(), comparison.fresh())) {
      COSDictionary catalog = version.document().catalog();
      Layers layers = new Layers(catalog);
      List<COSBase> own = Cos.items(Cos.child(catalog, COSName.OCPROPERTIES).getItem(COSName.OCGS));
      all.addAll(own);
      own.stream().filter(layers::hides).forEach(hidden::add);
    }
    COSDictionary properties = new COSDictionary();
    if (!all.isEmpty()) {
      COSDictionary shown = new COSDictionary();
      Cos.setArray(shown, COSName.OFF, hidden);
      properties.setItem(COSName.OCGS, Cos.array(all));
      properties.setItem(COSName.D, shown);
    }
    return properties;
  }
}
