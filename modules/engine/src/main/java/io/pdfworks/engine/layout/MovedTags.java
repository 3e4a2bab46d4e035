package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.Sourced;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Keeps tags true to their content. Where a page becomes a form, a tag must name that form, since
 * the pages of one sheet all count their marked content from 0.
 */
final class MovedTags {
  private static final COSName STREAM = Cos.name("Stm");

  /** Real tags are a dozen deep; only a loop goes further. */
  private static final int DEEPEST = 64;

  /** Null for a page that does not move. */
  interface Pages {
    @Nullable Move moveOf(@Nullable COSBase page);
  }

  private final Pages pages;

  MovedTags(Pages pages) {
    this.pages = pages;
  }

  /** Anything that is no part of the tags comes back as it is. */
  COSDictionary moved(COSDictionary dictionary) {
    boolean isElement =
        dictionary.containsKey(COSName.S)
            && dictionary.containsKey(COSName.P)
            && dictionary.containsKey(COSName.K);
    if (!isElement && !dictionary.containsKey(COSName.PG)) {
      return dictionary;
    }
    COSDictionary moved = Sourced.copyOf(dictionary);
    Move.Nesting nesting = nestingOf(dictionary.getItem(COSName.PG));
    if (nesting != null) {
      moved.setItem(COSName.PG, nesting.sheet());
    }
    nameForms(dictionary, moved);
    moveBounds(dictionary, moved);
    return moved;
  }

  private void nameForms(COSDictionary element, COSDictionary moved) {
    List<COSBase> kids = Cos.items(element.getItem(COSName.K));
    boolean changed = false;
    for (int at = 0; at < kids.size(); at++) {
      COSDictionary reference = inForm(Peek.at(kids.get(at)), element);
      if (reference != null) {
        kids.set(at, reference);
        changed = true;
      }
    }
    if (changed) {
      moved.setItem(COSName.K, Cos.array(kids));
    }
  }

  /** Null unless the kid is marked content of a page that became a form. */
  private @Nullable COSDictionary inForm(@Nullable COSBase kid, COSDictionary element) {
    COSDictionary given = Peek.dictionary(kid);
    COSBase id = kid instanceof COSInteger ? kid : given.getItem(COSName.MCID);
    if (id == null || given.containsKey(STREAM)) {
      return null;
    }
    Move.Nesting nesting =
        nestingOf(
            given.containsKey(COSName.PG)
                ? given.getItem(COSName.PG)
                : pageAlong(COSName.P, element));
    if (nesting == null) {
      return null;
    }
    COSDictionary reference = Cos.ofType(COSName.MCR);
    reference.setItem(COSName.PG, nesting.sheet());
    reference.setItem(STREAM, nesting.form());
    reference.setItem(COSName.MCID, id);
    return reference;
  }

  /** Figures and tables say among their attributes where on the page they are. */
  private void moveBounds(COSDictionary element, COSDictionary moved) {
    List<COSBase> attributes = Cos.items(element.getItem(COSName.A));
    for (int at = 0; at < attributes.size(); at++) {
      COSDictionary attribute = Peek.dictionary(attributes.get(at));
      Box bounds = Box.of(attribute, COSName.BBOX);
      Move move = bounds == null ? null : pages.moveOf(pageAlong(COSName.K, element));
      if (bounds != null && move != null) {
        COSDictionary copy = Sourced.copyOf(attribute);
        copy.setItem(COSName.BBOX, Boxes.toArray(move.box(bounds)));
        attributes.set(at, copy);
        moved.setItem(COSName.A, attributes.size() == 1 ? copy : Cos.array(attributes));
      }
    }
  }

  /** The element's page, or else the first on the way up its parents or down its first kids. */
  private static @Nullable COSBase pageAlong(COSName way, COSDictionary element) {
    COSDictionary here = element;
    for (int step = 0;
        step < DEEPEST && here.containsKey(way) && !here.containsKey(COSName.PG);
        step++) {
      COSBase next = Peek.at(here.getItem(way));
      here = Peek.dictionary(next instanceof COSArray kids && kids.size() > 0 ? kids.get(0) : next);
    }
    return here.getItem(COSName.PG);
  }

  private Move.@Nullable Nesting nestingOf(@Nullable COSBase page) {
    Move move = pages.moveOf(page);
    return move == null ? null : move.nesting();
  }
}
