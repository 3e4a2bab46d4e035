package io.pdfworks.engine.flatten;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Looks;
import io.pdfworks.engine.form.FieldAppearances;
import io.pdfworks.engine.form.FieldRemoval;
import io.pdfworks.engine.scrub.Scrubber;
import io.pdfworks.engine.structure.Destinations;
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
  private final Set<COSDictionary> gone = new LinkedHashSet<>();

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

    if (fields) {
      FieldAppearances.complete(desk);
    }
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
    return flattener.finish(pages);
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
      keepLink(leaf, annotation);
    }
    losses.addWhatIsHeldBy(annotation, leaf);
    gone.add(annotation.dictionary());
    if (annotation.is("Widget")) {
      widgets.add(annotation.dictionary());
    }
  }

  /** A button that leads somewhere is a link in all but name. */
  private static void keepLink(Leaf leaf, Annotation button) {
    COSDictionary action = Cos.child(button.dictionary(), COSName.A);
    if (Cos.is(action, COSName.S, COSName.URI) || Cos.is(action, COSName.S, Destinations.GO_TO)) {
      COSDictionary link = Cos.ofType(COSName.ANNOT);
      link.setItem(COSName.SUBTYPE, COSName.LINK);
      link.setInt(COSName.F, Annotation.PRINT);
      link.setItem(COSName.BORDER, Decimal.array(0, 0, 0));
      List.of(COSName.RECT, COSName.A, COSName.OC)
          .forEach(key -> link.setItem(key, button.dictionary().getItem(key)));
      leaf.annotate(link);
    }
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

  private boolean finish(List<Leaf> pages) {
    imprints.finish();
    if (!widgets.isEmpty()) {
      losses.addCutOff(FieldAppearances.cutOff(desk, widgets));
    }
    FieldRemoval.remove(desk, widgets);
    // A widget that still knew its field would take the value from those on other pages.
    widgets.forEach(widget -> widget.removeItem(COSName.PARENT));
    Scrubber.removeAnnotations(desk.file(), gone, desk.supplies().progress());
    for (Leaf leaf : pages) {
      COSDictionary page = leaf.dictionary();
      Cos.setArray(page, COSName.ANNOTS, Cos.items(page.getItem(COSName.ANNOTS)));
    }
    losses.report(desk.supplies().warnings());
    return !gone.isEmpty();
  }
}
