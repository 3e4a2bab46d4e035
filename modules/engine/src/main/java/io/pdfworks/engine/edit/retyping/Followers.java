package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Keeps links and text markup on their words, and fields on their blanks. */
record Followers(Paragraph paragraph, Setter setter) {
  private static final List<String> FOLLOWERS =
      List.of("Highlight", "Underline", "StrikeOut", "Squiggly", "Widget");

  /** In ems. Spaces that are set again shift words by less. */
  private static final double UNNOTICED = 0.3;

  /** False if one could not follow, since its words no longer stand together. */
  boolean follow(List<COSDictionary> annotations) {
    boolean allFollow = true;
    for (COSDictionary annotation : annotations) {
      String kind = Text.of(annotation.getItem(COSName.SUBTYPE));
      Box rectangle = Box.of(annotation, COSName.RECT);
      if (rectangle != null && (kind.equals("Link") || FOLLOWERS.contains(kind))) {
        allFollow &= move(annotation, rectangle, kind.equals("Link"));
      }
    }
    return allFollow;
  }

  private boolean move(COSDictionary annotation, Box rectangle, boolean isLink) {
    Bounds area = paragraph.frame().of(Bounds.of(rectangle));
    Predicate<Piece> isUnder =
        piece ->
            piece.kind() == Piece.Kind.LETTERS
                && area.contains(
                    piece.start() + piece.width() / 2,
                    paragraph.baselineOf(piece.row()) + paragraph.em() / 3);
    List<Placed> moved =
        setter.placed().stream().filter(placed -> isUnder.test(placed.piece())).toList();
    if (moved.isEmpty()) {
      return paragraph.pieces().stream()
          .filter(isUnder)
          .allMatch(piece -> setter.leavesAlone(piece.row()));
    }
    Matrix first = moved.get(0).move();
    boolean someStay =
        paragraph.pieces().stream()
            .filter(isUnder)
            .anyMatch(piece -> setter.leavesAlone(piece.row()));
    Matrix common = someStay ? Matrix.IDENTITY : first;
    if (moved.stream().allMatch(placed -> isAlike(placed.move(), common))) {
      shift(annotation, paragraph.frame().onPage(common));
      return true;
    }
    if (!isLink
        || someStay
        || moved.stream().anyMatch(placed -> placed.line() != moved.get(0).line())) {
      return false;
    }
    Bounds words =
        moved.stream().map(placed -> placed.bounds(paragraph)).reduce(Bounds.NONE, Bounds::union);
    Bounds box = paragraph.frame().onPage(words.grown(paragraph.em() / 8));
    annotation.setItem(
        COSName.RECT, Decimal.array(box.left(), box.bottom(), box.right(), box.top()));
    annotation.removeItem(COSName.QUADPOINTS);
    return true;
  }

  private boolean isAlike(Matrix one, Matrix other) {
    return Math.abs(one.e() - other.e()) + Math.abs(one.f() - other.f())
        < UNNOTICED * paragraph.em();
  }

  private static void shift(COSDictionary annotation, Matrix move) {
    for (COSName key : List.of(COSName.RECT, COSName.QUADPOINTS)) {
      if (annotation.getDictionaryObject(key) instanceof COSArray array) {
        float[] old = array.toFloatArray();
        double[] points = new double[old.length / 2 * 2];
        for (int at = 0; at < points.length; at += 2) {
          points[at] = move.x(old[at], old[at + 1]);
          points[at + 1] = move.y(old[at], old[at + 1]);
        }
        annotation.setItem(key, Decimal.array(points));
      }
    }
  }
}
