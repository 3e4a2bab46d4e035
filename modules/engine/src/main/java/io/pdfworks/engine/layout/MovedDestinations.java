package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.structure.Destinations;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/** Makes links, bookmarks and named destinations lead to where their spot now is. */
final class MovedDestinations {
  private static final COSName TO_TAG = Cos.name("SD");
  private static final COSName FIT_RECTANGLE = Cos.name("FitR");
  private static final COSName CORNER_AND_ZOOM = Cos.name("XYZ");

  /** Null where the first item of a destination leads to no page that moves. */
  interface Targets {
    @Nullable Move moveOf(COSBase target);
  }

  private final Targets targets;

  MovedDestinations(Targets targets) {
    this.targets = targets;
  }

  /** The assembler made these lists, so the overlay never sees them. */
  void moveThoseOf(COSDictionary catalog) {
    COSDictionary names = Cos.child(catalog, COSName.NAMES);
    COSArray pairs = Cos.child(names, COSName.DESTS).getCOSArray(COSName.NAMES);
    for (int at = 1; pairs != null && at < pairs.size(); at += 2) {
      pairs.set(at, movedOrSame(pairs.get(at)));
    }
    COSDictionary older = Cos.child(catalog, COSName.DESTS);
    List.copyOf(older.keySet())
        .forEach(name -> older.setItem(name, movedOrSame(older.getItem(name))));
    moveOpenAction(catalog);
  }

  /** For a link, a bookmark, an action or a named destination's dictionary. */
  COSDictionary moveIn(COSDictionary owner) {
    boolean leadsWithinFile =
        !owner.containsKey(COSName.S) || Cos.is(owner, COSName.S, Destinations.GO_TO);
    COSDictionary result = owner;
    for (COSName key : List.of(COSName.DEST, COSName.D, TO_TAG)) {
      COSArray moved =
          leadsWithinFile && isDestination(owner.getItem(key))
              ? moved(owner.getItem(key), false)
              : null;
      if (moved != null) {
        result = Sourced.copyOf(result);
        result.setItem(key, moved);
      }
    }
    return result;
  }

  /** A file that opened on a whole page opens on a whole sheet. */
  private void moveOpenAction(COSDictionary catalog) {
    COSBase open = catalog.getDictionaryObject(COSName.OPEN_ACTION);
    if (open instanceof COSDictionary action) {
      COSArray place =
          Cos.is(action, COSName.S, Destinations.GO_TO)
              ? moved(action.getItem(COSName.D), true)
              : null;
      if (place != null) {
        COSDictionary own = new COSDictionary(action);
        own.setItem(COSName.D, place);
        catalog.setItem(COSName.OPEN_ACTION, own);
      }
    } else if (open != null) {
      catalog.setItem(COSName.OPEN_ACTION, Objects.requireNonNullElse(moved(open, true), open));
    }
  }

  private COSBase movedOrSame(COSBase destination) {
    return Objects.requireNonNullElse(moved(destination, false), destination);
  }

  /** A border's dashes also stand under /D, and start with a number as a page's index does. */
  private static boolean isDestination(@Nullable COSBase value) {
    return Peek.at(value) instanceof COSArray place
        && place.size() > 0
        && (!(place.get(0) instanceof COSNumber)
            || (place.size() > 1 && place.getObject(1) instanceof COSName));
  }

  private @Nullable COSArray moved(@Nullable COSBase destination, boolean fitsSheet) {
    if (!(Peek.at(destination) instanceof COSArray place) || place.size() == 0) {
      return null;
    }
    COSBase target = place.get(0);
    Move move = target == null ? null : targets.moveOf(target);
    if (target == null || move == null) {
      return null;
    }
    boolean isTag = Peek.dictionary(target).containsKey(COSName.PG);
    COSArray moved = new COSArray();
    moved.add(move.nesting() == null || isTag ? target : move.nesting().sheet());
    view(place, move, fitsSheet).forEach(moved::add);
    return moved;
  }

  private static List<COSBase> view(COSArray place, Move move, boolean fitsSheet) {
    boolean sharesSheet = move.nesting() != null;
    COSBase kind = item(place, 1);
    return switch (Text.of(kind)) {
      case "XYZ" -> corner(item(place, 2), item(place, 3), item(place, 4), move);
      case "FitH", "FitBH" ->
          sharesSheet
              ? corner(COSNull.NULL, item(place, 2), COSNull.NULL, move)
              : List.of(kind, corner(COSNull.NULL, item(place, 2), COSNull.NULL, move).get(2));
      case "FitV", "FitBV" ->
          sharesSheet
              ? corner(item(place, 2), COSNull.NULL, COSNull.NULL, move)
              : List.of(kind, corner(item(place, 2), COSNull.NULL, COSNull.NULL, move).get(1));
      case "FitR" -> rectangle(move.box(rectangleOf(place)));
      default ->
          sharesSheet && !fitsSheet
              ? rectangle(move.shown())
              : List.of(kind instanceof COSName ? kind : Cos.name("Fit"));
    };
  }

  /**
   * A coordinate that is left open stays open, unless the page shares its sheet. Then it is that of
   * the page's top left corner, and one that lay off the page must not land on a neighbour.
   */
  private static List<COSBase> corner(COSBase left, COSBase top, COSBase zoom, Move move) {
    boolean sideways = move.quarterTurns() % 2 == 1;
    boolean hasX = (sideways ? top : left) instanceof COSNumber;
    boolean hasY = (sideways ? left : top) instanceof COSNumber;
    double x = move.matrix().x(valueOf(left), valueOf(top));
    double y = move.matrix().y(valueOf(left), valueOf(top));
    if (move.nesting() == null) {
      return List.of(
          CORNER_AND_ZOOM,
          hasX ? Decimal.of(x) : COSNull.NULL,
          hasY ? Decimal.of(y) : COSNull.NULL,
          zoom);
    }
    Box shown = move.shown();
    return List.of(
        CORNER_AND_ZOOM,
        Decimal.of(hasX ? Math.max(shown.left(), Math.min(x, shown.right())) : shown.left()),
        Decimal.of(hasY ? Math.max(shown.bottom(), Math.min(y, shown.top())) : shown.top()),
        zoom);
  }

  private static List<COSBase> rectangle(Box box) {
    List<COSBase> view = Cos.items(Boxes.toArray(box));
    view.add(0, FIT_RECTANGLE);
    return view;
  }

  private static Box rectangleOf(COSArray place) {
    return new Box(
        valueOf(item(place, 2)),
        valueOf(item(place, 3)),
        valueOf(item(place, 4)),
        valueOf(item(place, 5)));
  }

  private static COSBase item(COSArray place, int index) {
    return Objects.requireNonNullElse(
        index < place.size() ? place.getObject(index) : null, COSNull.NULL);
  }

  private static float valueOf(COSBase item) {
    return item instanceof COSNumber number ? number.floatValue() : 0;
  }
}
