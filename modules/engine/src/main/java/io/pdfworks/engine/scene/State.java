package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The graphics state while content is traced. {@code q} copies it. */
final class State {
  Matrix matrix;
  Bounds clip = Bounds.ALL;
  boolean clipIsExact = true;
  Colorant fill = Colorant.BLACK;
  Colorant stroke = Colorant.BLACK;
  double lineWidth = 1;
  boolean hasBlendMode;
  boolean hasSoftMask;

  /** Those of the transparency groups that this is inside. */
  double groupAlpha = 1;

  boolean groupBlends;
  TextState text;

  /** The latest {@code cm} of this painting that is in force. */
  @Nullable Placement placement;

  /**
   * Of a saved state: where in the content it was saved, and how many images were drawn by then.
   */
  int savedAt;

  int imagesBefore;

  State(Matrix matrix, TextState text) {
    this.matrix = matrix;
    this.text = text;
  }

  State copy() {
    State copy = new State(matrix, text);
    copy.clip = clip;
    copy.clipIsExact = clipIsExact;
    copy.fill = fill;
    copy.stroke = stroke;
    copy.lineWidth = lineWidth;
    copy.hasBlendMode = hasBlendMode;
    copy.hasSoftMask = hasSoftMask;
    copy.groupAlpha = groupAlpha;
    copy.groupBlends = groupBlends;
    copy.placement = placement;
    return copy;
  }

  /** The state in which a form's or a cell's content starts. */
  State inside(COSDictionary form) {
    State inner = copy();
    inner.matrix = Matrix.of(form, COSName.MATRIX).then(matrix);
    inner.placement = null;
    Box box = Box.of(form, COSName.BBOX);
    if (box != null) {
      inner.clip = clip.intersection(Bounds.of(box).toArea().transformed(inner.matrix).bounds());
    }
    if (form.containsKey(COSName.GROUP)) {
      inner.groupAlpha *= fill.paint().alpha();
      inner.groupBlends |= hasBlendMode || hasSoftMask;
      inner.fill = fill.withAlpha(1);
      inner.stroke = stroke.withAlpha(1);
    }
    return inner;
  }

  Setting toSetting(Painting painting, Section section) {
    return new Setting(
        painting,
        matrix,
        clip,
        clipIsExact,
        seen(fill.paint()),
        seen(stroke.paint()),
        lineWidth,
        hasBlendMode || hasSoftMask || groupBlends,
        section);
  }

  /** Something other than text now depends on the latest {@code cm}. */
  void usePlacement() {
    if (placement != null) {
      placement.noteOtherUse();
    }
  }

  private Paint seen(Paint paint) {
    return groupAlpha == 1 ? paint : paint.withAlpha(paint.alpha() * groupAlpha);
  }
}
