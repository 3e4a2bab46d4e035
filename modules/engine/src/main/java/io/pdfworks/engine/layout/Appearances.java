package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.structure.ResourceUse;
import io.pdfworks.engine.write.LazyObject;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Changes the pictures of annotations. Viewers stretch a picture to its annotation's rectangle, so
 * a scale or a shift needs nothing here; a turn or a cut does.
 */
final class Appearances {
  private static final COSName WHOLE = Cos.name("Whole");

  private record Turn(@Nullable COSBase picture, int quarters) {}

  /** Every check box of a form may share one picture, and then shares its turned copy. */
  private final Map<Turn, COSObject> turned = new HashMap<>();

  void turn(COSDictionary annotation, int quarters) {
    if (quarters != 0) {
      replaceEach(
          annotation,
          picture ->
              turned.computeIfAbsent(
                  new Turn(Peek.identity(picture), quarters),
                  _ -> new LazyObject(() -> turnedCopy(Peek.dictionary(picture), quarters))));
    }
  }

  /** Shows only a part, given in the sheet's space, of what filled the old rectangle. */
  static void clip(COSDictionary annotation, Box rectangle, Move move, Box part) {
    replaceEach(annotation, picture -> clipped(picture, rectangle, move, part));
  }

  /** A picture without resources draws with its page's, and a sheet does not have those. */
  static void lendResources(COSDictionary annotation, COSDictionary page, ResourceUse use) {
    replaceEach(
        annotation,
        picture -> {
          COSDictionary copy = Sourced.copyOf(Peek.dictionary(picture));
          if (copy.containsKey(COSName.RESOURCES)) {
            return picture;
          }
          copy.setItem(COSName.RESOURCES, Peek.dictionary(page.getItem(COSName.RESOURCES)));
          COSDictionary used = use.usedBy(copy);
          if (used == null || used.keySet().stream().allMatch(COSName.PROC_SET::equals)) {
            return picture;
          }
          copy.setItem(COSName.RESOURCES, used);
          return new COSObject(copy);
        });
  }

  private static COSDictionary turnedCopy(COSDictionary picture, int quarters) {
    COSDictionary copy = Sourced.copyOf(picture);
    copy.setItem(
        COSName.MATRIX,
        Matrix.of(picture, COSName.MATRIX).then(Matrix.rotation(-90 * quarters)).toArray());
    return copy;
  }

  private static COSBase clipped(COSBase reference, Box rectangle, Move move, Box part) {
    COSDictionary picture = Peek.dictionary(reference);
    Box bounds = Box.of(picture, COSName.BBOX);
    Box drawn =
        bounds == null ? null : Boxes.transformed(bounds, Matrix.of(picture, COSName.MATRIX));
    if (drawn == null || drawn.width() <= 0 || drawn.height() <= 0) {
      return reference;
    }
    Matrix onSheet =
        Matrix.translation(-drawn.left(), -drawn.bottom())
            .then(
                Matrix.scaling(
                    rectangle.width() / (double) drawn.width(),
                    rectangle.height() / (double) drawn.height()))
            .then(Matrix.translation(rectangle.left(), rectangle.bottom()))
            .then(move.matrix());
    // As an appearance it could do without a subtype, but not as something to draw.
    COSDictionary whole = Sourced.copyOf(picture);
    whole.setItem(COSName.SUBTYPE, COSName.FORM);
    COSDictionary forms = new COSDictionary();
    forms.setItem(WHOLE, new COSObject(whole));
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.XOBJECT, forms);
    NewStream window =
        new NewStream((Boxes.concatenation(onSheet) + "/Whole Do").getBytes(ISO_8859_1));
    window.setItem(COSName.RESOURCES, resources);
    return PageForm.asForm(window, part).toObject();
  }

  /** There is a picture for each way of touching the annotation, or one for each state of each. */
  private static void replaceEach(COSDictionary annotation, UnaryOperator<COSBase> change) {
    if (Peek.at(annotation.getItem(COSName.AP)) instanceof COSDictionary ways) {
      UnaryOperator<COSBase> ofState =
          state -> Peek.at(state) instanceof COSStream ? change.apply(state) : state;
      annotation.setItem(
          COSName.AP,
          mapped(
              ways,
              way ->
                  Peek.at(way) instanceof COSDictionary states && !(states instanceof COSStream)
                      ? mapped(states, ofState)
                      : ofState.apply(way)));
    }
  }

  private static COSDictionary mapped(COSDictionary entries, UnaryOperator<COSBase> change) {
    COSDictionary result = new COSDictionary();
    entries.forEach((key, value) -> result.setItem(key, change.apply(value)));
    return result;
  }
}
