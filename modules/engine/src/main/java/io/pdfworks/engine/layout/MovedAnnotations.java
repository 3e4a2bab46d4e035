package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Moves an annotation with its page: what viewers show, and also what they draw it anew from when
 * somebody edits it.
 */
final class MovedAnnotations {
  private static final int HIDDEN = 2;
  private static final int STAYS_UPRIGHT = 16;

  /** In points. A frame that only grazes the page's edge is left whole. */
  private static final int HARMLESS_OVERHANG = 2;

  private static final List<COSName> LENGTHS =
      List.of(COSName.LL, COSName.LLE, COSName.LLO, COSName.CO, COSName.BORDER);

  private final Document document;
  private final Warnings warnings;
  private final Appearances appearances = new Appearances();

  MovedAnnotations(Document document, Warnings warnings) {
    this.document = document;
    this.warnings = warnings;
  }

  /** Gives a copy. */
  COSDictionary moved(COSDictionary annotation, Move move) {
    COSDictionary moved = Sourced.copyOf(annotation);
    Move.Nesting nesting = move.nesting();
    if (nesting != null) {
      moved.setItem(COSName.P, moved.containsKey(COSName.P) ? nesting.sheet() : null);
      Appearances.lendResources(moved, nesting.page(), document.resourceUse());
    }
    moveShape(moved, move);
    scaleLines(moved, move);
    TextStyles.scale(
        moved,
        Cos.is(moved, COSName.SUBTYPE, COSName.WIDGET)
            ? inheritedStyle(annotation)
            : annotation.getItem(COSName.DA),
        move.scale());
    Measures.rescale(moved, move);
    Box rectangle = Box.of(annotation, COSName.RECT);
    if (rectangle != null) {
      place(moved, rectangle, move);
    } else if (annotation.getDictionaryObject(COSName.RECT) instanceof COSArray withoutArea) {
      moved.setItem(COSName.RECT, move.points(withoutArea));
    }
    return moved;
  }

  /** For a field whose widgets are its kids. Gives a copy. */
  COSDictionary scaledField(COSDictionary field, Move move) {
    COSDictionary scaled = Sourced.copyOf(field);
    TextStyles.scale(scaled, inheritedStyle(field), move.scale());
    return scaled;
  }

  private @Nullable COSBase inheritedStyle(COSDictionary field) {
    Form form = document.form();
    Set<COSDictionary> seen = new HashSet<>();
    for (COSDictionary node = field; node != null && seen.add(node); node = form.parentOf(node)) {
      if (node.containsKey(COSName.DA)) {
        return node.getItem(COSName.DA);
      }
    }
    return form.settings().getItem(COSName.DA);
  }

  private static void moveShape(COSDictionary annotation, Move move) {
    MovedPoints.apply(annotation, move.matrix());
    // Viewers read the insets as left, bottom, right and top.
    List<COSBase> insets = Cos.items(move.lengths(annotation.getItem(COSName.RD)));
    if (insets.size() == 4) {
      annotation.setItem(
          COSName.RD,
          Cos.array(
              IntStream.range(0, 4)
                  .mapToObj(side -> insets.get((side + move.quarterTurns()) % 4))
                  .toList()));
    }
  }

  private static void scaleLines(COSDictionary annotation, Move move) {
    LENGTHS.forEach(key -> annotation.setItem(key, move.lengths(annotation.getItem(key))));
    if (Peek.at(annotation.getItem(COSName.BS)) instanceof COSDictionary given) {
      COSDictionary style = Sourced.copyOf(given);
      style.setItem(COSName.W, move.lengths(given.getItem(COSName.W)));
      style.setItem(COSName.D, move.lengths(given.getItem(COSName.D)));
      annotation.setItem(COSName.BS, style);
    }
  }

  private void place(COSDictionary annotation, Box given, Move move) {
    String kind = Text.of(annotation.getItem(COSName.SUBTYPE));
    boolean upright =
        kind.equals("Text")
            || kind.equals("Popup")
            || (annotation.getInt(COSName.F, 0) & STAYS_UPRIGHT) != 0;
    if (move.tilts() && !upright) {
      TiltedAnnotations.place(annotation, kind, given, move);
      return;
    }
    Box rectangle = upright ? hangingFromCorner(given, move) : move.box(given);
    annotation.setItem(COSName.RECT, Boxes.toArray(rectangle));
    if (!upright && move.quarterTurns() != 0) {
      turnText(annotation, kind, 90 * move.quarterTurns());
    }
    Box onPaper = rectangle.intersection(move.paper());
    Box onPage = rectangle.intersection(move.shown());
    if (onPaper != null && onPage == null && !kind.equals("Popup")) {
      hide(annotation, kind);
    }
    boolean overhangs =
        onPaper != null
            && onPage != null
            && Math.max(onPaper.width() - onPage.width(), onPaper.height() - onPage.height())
                > HARMLESS_OVERHANG;
    if (onPage != null
        && overhangs
        && !upright
        && (kind.equals("Link") || annotation.containsKey(COSName.AP))) {
      annotation.setItem(COSName.RECT, Boxes.toArray(onPage));
      Appearances.clip(annotation, given, move, onPage);
    } else if (!upright) {
      appearances.turn(annotation, move.quarterTurns());
    }
  }

  /** However its page is turned, such an annotation hangs from its top left corner. */
  private static Box hangingFromCorner(Box given, Move move) {
    double height = given.height() * move.scale();
    return Boxes.at(
        move.matrix().x(given.left(), given.top()),
        move.matrix().y(given.left(), given.top()) - height,
        given.width() * move.scale(),
        height);
  }

  /** These count counter-clockwise, to make up for the clockwise turn of a page. */
  private static void turnText(COSDictionary annotation, String kind, int degrees) {
    if (kind.equals("Widget")) {
      COSDictionary look = Sourced.copyOf(Peek.dictionary(annotation.getItem(COSName.MK)));
      look.setInt(COSName.R, Math.floorMod(look.getInt(COSName.R, 0) - degrees, 360));
      annotation.setItem(COSName.MK, look);
    } else if (kind.equals("FreeText") || annotation.containsKey(COSName.ROTATE)) {
      annotation.setInt(
          COSName.ROTATE, Math.floorMod(annotation.getInt(COSName.ROTATE, 0) - degrees, 360));
    }
  }

  /** It lay beyond the page's edge, and would now show in a margin or on a neighbour. */
  private void hide(COSDictionary annotation, String kind) {
    annotation.setInt(COSName.F, annotation.getInt(COSName.F, 0) | HIDDEN);
    if (kind.equals("Link")) {
      // Many viewers follow a link whatever its flags say.
      annotation.setItem(COSName.RECT, Decimal.array(0, 0, 0, 0));
      annotation.removeItem(COSName.QUADPOINTS);
    }
    warnings.add(
        Warnings.Code.CONTENT_HIDDEN,
        "Some links, comments or fields of "
            + document.quotedName()
            + " lie outside what shows of their page. They are still in the file, marked as hidden.");
  }
}
