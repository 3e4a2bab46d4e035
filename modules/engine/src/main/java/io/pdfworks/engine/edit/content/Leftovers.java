package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** Where one find and replace did its work, and where a match may be left. */
final class Leftovers {
  private final Phrase phrase;
  private final Set<Integer> unseen = new TreeSet<>();
  private final Set<Integer> pictured = new TreeSet<>();
  private final Set<Integer> annotated = new TreeSet<>();
  private boolean hasReplaced;

  Leftovers(Phrase phrase) {
    this.phrase = phrase;
  }

  void noteReplacement() {
    hasReplaced = true;
  }

  void lookAt(PageDraft page) {
    int index = page.leaf().number() - 1;
    String hidden = page.paragraphs().hiddenText();
    if (phrase.isIn(hidden)) {
      unseen.add(index);
    } else if (hidden.isBlank() && page.paragraphs().blocks().isEmpty() && page.hasImages()) {
      pictured.add(index);
    }
    for (COSDictionary annotation : Cos.dictionaries(page.leaf().dictionary(), COSName.ANNOTS)) {
      if (holds(annotation, COSName.CONTENTS)
          || holds(annotation, COSName.V)
          || holds(Cos.child(annotation, COSName.PARENT), COSName.V)) {
        annotated.add(index);
      }
    }
  }

  void warn(Desk desk, String param) {
    Warnings warnings = desk.supplies().warnings();
    String edit = Wording.quoted(param);
    warn(
        warnings,
        unseen,
        edit + " left matches that are covered or invisible, as the text of a scan is");
    warn(warnings, pictured, edit + " cannot see the words in a picture or a scan");
    warn(
        warnings,
        annotated,
        edit + " left matches in fields or comments, which have edits of their own");
    if (!hasReplaced && unseen.isEmpty() && desk.hasEveryPage()) {
      warnings.add(
          Warnings.Code.TERM_NOT_FOUND, edit + " matches no text of a page, and changed nothing.");
    }
  }

  private static void warn(Warnings warnings, Set<Integer> pages, String what) {
    if (!pages.isEmpty()) {
      warnings.add(
          Warnings.Code.PAGES_NOT_SEARCHED,
          what + ". Pages: " + PageRanges.describe(List.copyOf(pages)) + ".");
    }
  }

  private boolean holds(COSDictionary owner, COSName key) {
    return owner.getDictionaryObject(key) instanceof COSString text && phrase.isIn(Text.of(text));
  }
}
