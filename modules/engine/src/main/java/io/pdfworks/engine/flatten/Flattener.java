package io.pdfworks.engine.flatten;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Looks;
import io.pdfworks.engine.scrub.Scrubber;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Draws fields and annotations on their pages as viewers show them, and removes them. */
public final class Flattener {
  private final Desk desk;
  private final Imprints imprints;
  private final Losses losses = new Losses();
  private final Set<COSDictionary> widgets = new LinkedHashSet<>();
  private final Set<COSDictionary> others = new LinkedHashSet<>();

  private Flattener(Desk desk) {
    this.desk = desk;
    imprints = new Imprints(desk);
  }

  /**
   * Links and redaction marks stay what they are.
   *
   * @return whether anything was flattened
   */
  public static boolean flatten(Desk desk, List<Leaf> pages, boolean fields, boolean annotations) {

    Flattener flattener = new Flattener(desk);
    for (Leaf leaf : pages) {
      List<Annotation> all =
          Cos.dictionaries(leaf.dictionary(), COSName.ANNOTS).stream()
              .distinct()
              .map(Annotation::new)
              .toList();
      // Viewers draw fields over comments, whatever their order.
      all.stream()
          .filter(each -> annotations && !each.is("Widget"))
          .forEach(each -> flattener.take(leaf, each));
      all.stream()
          .filter(each -> fields && each.is("Widget"))
          .forEach(each -> flattener.take(leaf, each));
    }
    return flattener.finish(fields);
  }

  private void take(Leaf leaf, Annotation annotation) {
    desk.supplies().progress().checkpoint();
    if (annotation.is("Link") || annotation.is("Popup")) {
      return;
    }
    if (annotation.is("Redact")) {
      // Its own appearance may be a black box, which would pass for the redaction.
      Looks.redraw(desk, annotation, "file");
      losses.add(Losses.Kind.REDACTION_MARK, leaf);
      return;
    }
    if (annotation.hasFlag(Annotation.HIDDEN | Annotation.NO_VIEW)) {
      losses.addHidden(annotation, leaf);
    } else if (!annotation.isReply()) {
      if (!complete(annotation)) {
        losses.add(Losses.Kind.UNDRAWABLE_TEXT, leaf);
        return;
      }
      imprints.draw(leaf, annotation);
    }
    losses.addWhatIsHeldBy(annotation, leaf);
    (annotation.is("Widget") ? widgets : others).add(annotation.dictionary());
  }

  /** False where no font has its text. */
  private boolean complete(Annotation annotation) {
    try {
      Looks.complete(desk, annotation, "file");
      return true;
    } catch (ToolException e) {
      if (e.code() != ToolException.Code.INVALID_OPTION) {
        throw e;
      }
      return false;
    }
  }

  private boolean finish(boolean fields) {
    imprints.finish();
    Scrubber.removeAnnotations(desk.file(), others, desk.supplies().progress());
    if (fields) {
      Scrubber.removeAnnotations(desk.file(), widgets, desk.supplies().progress());
    }
    losses.report(desk.supplies().warnings());
    return !widgets.isEmpty() || !others.isEmpty();
  }
}
