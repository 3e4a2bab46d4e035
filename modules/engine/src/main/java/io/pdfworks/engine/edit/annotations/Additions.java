package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.Claims;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Puts a run's new annotations on their pages, each with a name of its own and a tag. */
final class Additions implements Task {
  /** In points, as in Acrobat. */
  private static final Size POPUP = new Size(180, 120);

  private final Desk desk;

  private final Map<Leaf, Set<String>> namesInUse = new HashMap<>();
  private int count;

  Additions(Desk desk) {
    this.desk = desk;
  }

  void add(Leaf leaf, Annotation annotation) {
    annotation.dictionary().setItem(COSName.NM, Text.toString(freeName(leaf)));
    COSObject reference = leaf.annotate(annotation.dictionary());
    if (annotation.is("Text")) {
      annotation
          .dictionary()
          .setItem(COSName.POPUP, leaf.annotate(popup(leaf, annotation, reference)));
    }
    AnnotationTags.of(desk).add(leaf, annotation, reference);
    Standards.of(desk).conformance().withdraw("an annotation", "", Claims.PRINT);
  }

  /** With the time in it, since readers that import comments take one name for one comment. */
  private String freeName(Leaf leaf) {
    Set<String> taken =
        namesInUse.computeIfAbsent(
            leaf,
            _ ->
                Cos.dictionaries(leaf.dictionary(), COSName.ANNOTS).stream()
                    .map(other -> Text.of(other.getItem(COSName.NM)))
                    .collect(Collectors.toSet()));
    String stem = Annotation.OUR_NAMES + desk.supplies().now().asRfc3339() + "-";
    do {
      count++;
    } while (taken.contains(stem + count));
    return stem + count;
  }

  /** Closed, and to the right of its note as far as the page has room. */
  private static COSDictionary popup(Leaf leaf, Annotation note, COSObject parent) {
    PageFrame frame = leaf.frame();
    Bounds icon = note.seen(frame).toArea().transformed(frame.toDisplay()).bounds();
    double left = Math.max(0, Math.min(icon.right(), frame.width() - POPUP.width()));
    double bottom = Math.max(0, icon.top() - POPUP.height());
    Bounds window = new Bounds(left, bottom, left + POPUP.width(), bottom + POPUP.height());
    COSDictionary popup = Cos.ofType(COSName.ANNOT);
    popup.setItem(COSName.SUBTYPE, COSName.POPUP);
    popup.setInt(COSName.F, Annotation.PRINT | Annotation.NO_ZOOM | Annotation.NO_ROTATE);
    popup.setItem(COSName.PARENT, parent);
    popup.setBoolean("Open", false);
    new Annotation(popup).setSeen(window.toArea().transformed(frame.toUserSpace()).bounds(), frame);
    return popup;
  }
}
