package io.pdfworks.engine.assemble;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageGeometry;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** A result in the making: its catalog, its pages, and what it takes from each file. */
final class Assembly {
  private final COSDictionary catalog = Cos.ofType(COSName.CATALOG);
  private final COSDictionary names = new COSDictionary();
  private final Map<InputFile, Excerpt> byFile = new HashMap<>();
  private final List<Excerpt> excerpts = new ArrayList<>();
  private final List<Output.Page> pages = new ArrayList<>();
  private final List<Pick> picks;
  private final Warnings warnings;

  Assembly(List<Pick> picks, Warnings warnings) {
    this.picks = picks;
    this.warnings = warnings;
    COSDictionary tree = Cos.ofType(COSName.PAGES);
    COSObject treeReference = new COSObject(tree);
    COSArray kids = new COSArray();
    COSDictionary neighbour = firstPage(picks);
    for (Pick pick : picks) {
      COSDictionary page;
      if (pick instanceof Pick.Page from) {
        PlacedPage placed = excerptOf(from.document()).place(from.index(), kids.size());
        page = placed.page();
        kids.add(placed.reference());
      } else {
        page = blankLike(neighbour);
        kids.add(new COSObject(page));
      }
      pages.add(new Output.Page(page, (COSObject) kids.get(pages.size())));
      turn(page, pick.degrees());
      page.setItem(COSName.PARENT, treeReference);
      neighbour = page;
    }
    tree.setItem(COSName.KIDS, kids);
    tree.setInt(COSName.COUNT, kids.size());
    catalog.setItem(COSName.PAGES, treeReference);
  }

  COSDictionary catalog() {
    return catalog;
  }

  /** In the order of their first pages. */
  List<Excerpt> excerpts() {
    return excerpts;
  }

  List<Output.Page> pages() {
    return pages;
  }

  List<Pick> picks() {
    return picks;
  }

  Warnings warnings() {
    return warnings;
  }

  boolean joinsFiles() {
    return excerpts.size() > 1;
  }

  /** One file with all of its pages, each where it was. */
  boolean isSameDocument() {
    return excerpts.size() == 1
        && excerpts.get(0).isUnchanged()
        && picks.size() == excerpts.get(0).document().pages().size();
  }

  void setNameTree(COSName kind, SortedMap<String, COSBase> entries) {
    names.setItem(kind, Trees.ofNames(entries));
    Cos.setUnlessEmpty(catalog, COSName.NAMES, names);
  }

  @Nullable COSDictionary view(InputFile file, COSDictionary dictionary) {
    Excerpt excerpt = byFile.get(file);
    return excerpt == null ? dictionary : excerpt.view(dictionary);
  }

  private Excerpt excerptOf(Document document) {
    Excerpt excerpt = byFile.get(document.file().input());
    if (excerpt == null) {
      excerpt = new Excerpt(document);
      byFile.put(document.file().input(), excerpt);
      excerpts.add(excerpt);
    }
    return excerpt;
  }

  private static void turn(COSDictionary page, int degrees) {
    if (degrees != 0) {
      page.setInt(COSName.ROTATE, (PageGeometry.rotation(page) + degrees) % 360);
    }
  }

  private static COSDictionary firstPage(List<Pick> picks) {
    for (Pick pick : picks) {
      if (pick instanceof Pick.Page from) {
        return from.document().pages().get(from.index());
      }
    }
    COSDictionary letter = new COSDictionary();
    letter.setItem(COSName.MEDIA_BOX, Box.usLetter());
    return letter;
  }

  private static COSDictionary blankLike(COSDictionary neighbour) {
    COSDictionary page = Cos.ofType(COSName.PAGE);
    for (COSName key :
        List.of(COSName.MEDIA_BOX, COSName.CROP_BOX, COSName.ROTATE, COSName.USER_UNIT)) {
      page.setItem(key, neighbour.getDictionaryObject(key));
    }
    page.setItem(COSName.RESOURCES, new COSDictionary());
    return page;
  }
}
