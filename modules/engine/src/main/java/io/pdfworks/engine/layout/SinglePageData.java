package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Takes out, with a warning, what is true of one page and cannot be of a sheet of several. */
final class SinglePageData {
  /** From a page's key to what a user would call it. */
  private static final List<Map.Entry<String, String>> OF_A_PAGE =
      List.of(
          Map.entry("AA", "actions for opening and closing a page"),
          Map.entry("Trans", "slide transitions"),
          Map.entry("Dur", "slide timings"),
          Map.entry("PresSteps", "slide animations"),
          Map.entry("PieceInfo", "an editor's private data"),
          Map.entry("SeparationInfo", "colour separations"),
          Map.entry("DPart", "parts of a print job"));

  private SinglePageData() {}

  static void drop(Document document, Output picked, Warnings warnings) {
    COSDictionary catalog = picked.catalog();
    List<String> lost = new ArrayList<>();
    if (document.labelRanges().entrySet().stream().anyMatch(range -> !isPlainCount(range))) {
      lost.add("page labels");
    }
    for (Map.Entry<String, String> kind : OF_A_PAGE) {
      if (picked.pages().stream().anyMatch(page -> says(page.dictionary(), kind.getKey()))) {
        lost.add(kind.getValue());
      }
    }
    COSDictionary names = Cos.child(catalog, COSName.NAMES);
    if (names.containsKey(COSName.PAGES)) {
      lost.add("the names of pages");
    }
    names.removeItem(COSName.PAGES);
    catalog.removeItem(COSName.PAGE_LABELS);
    catalog.removeItem(Cos.name("DPartRoot"));
    if (catalog.getDictionaryObject(COSName.VIEWER_PREFERENCES) instanceof COSDictionary given) {
      COSDictionary preferences = new COSDictionary(given);
      preferences.removeItem(Cos.name("PrintPageRange"));
      catalog.setItem(COSName.VIEWER_PREFERENCES, preferences);
    }
    if (!lost.isEmpty()) {
      warnings.add(
          Warnings.Code.DOCUMENT_DATA_DROPPED,
          document.quotedName()
              + " has data about single pages, which does not hold for a sheet of several and was left out: "
              + String.join(", ", lost)
              + ".");
    }
  }

  /** Some producers give every page an empty dictionary. */
  private static boolean says(COSDictionary page, String key) {
    COSBase value = Peek.at(page.getItem(key));
    return value instanceof COSDictionary entries ? entries.size() > 0 : value != null;
  }

  /** Labels that only count from 1 say nothing that is lost. */
  private static boolean isPlainCount(Map.Entry<Integer, COSBase> range) {
    COSDictionary style = Peek.dictionary(range.getValue());
    return Cos.is(style, COSName.S, COSName.D)
        && Text.of(style.getItem(COSName.P)).isEmpty()
        && style.getInt(COSName.ST, 1) == range.getKey() + 1;
  }
}
