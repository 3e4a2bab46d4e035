package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Supplies;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.Toggle;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.form.look.Fit;
import io.pdfworks.engine.form.look.Painter;
import io.pdfworks.engine.form.look.Pens;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Form;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/** The form of the file on a desk, for all that reads or changes it during one run. */
final class DeskForm implements Task {
  private final Desk desk;
  private final COSDictionary settings;
  private final FieldIndex fields;
  private final Fonts fonts;
  private final Pens pens;
  private final Painter painter;
  private final Set<Field> painted = new HashSet<>();

  private DeskForm(Desk desk) {
    this.desk = desk;
    COSDictionary catalog = desk.file().catalog();
    Supplies supplies = desk.supplies();
    settings = Cos.child(catalog, COSName.ACRO_FORM);
    fields = FieldIndex.of(catalog, desk.file().pages(), supplies.progress());
    fonts = new Fonts(supplies.host(), supplies.progress());
    pens = new Pens(desk.document(), settings, fonts, desk.typesetter());
    painter = new Painter(settings, pens, supplies.warnings());
  }

  static DeskForm of(Desk desk) {
    return desk.task(DeskForm.class, DeskForm::new);
  }

  FieldIndex fields() {
    return fields;
  }

  Pens pens() {
    return pens;
  }

  /** The /AcroForm dictionary, which the file is given here if it has none. */
  COSDictionary settings() {
    if (desk.file().catalog().getCOSDictionary(COSName.ACRO_FORM) == null) {
      desk.file().catalog().setItem(COSName.ACRO_FORM, new COSObject(settings));
    }
    return settings;
  }

  /** Draws the field's value in all of its widgets, and tells the worst fit among those in view. */
  Fit paint(Field field) {
    painted.add(field);
    return paint(field, _ -> true);
  }

  void paint(Widget widget) {
    painter.paint(widget);
  }

  /** One for measuring, whose letters and warnings do not reach the result. */
  Painter trialPainter() {
    Pens unused = new Pens(desk.document(), settings, fonts, desk.typesetter().forAnotherFile());
    return new Painter(settings, unused, new Warnings());
  }

  /** Draws it afresh wherever that loses nothing. */
  void refresh(Field field) {
    if (painted.add(field)) {
      paint(field, widget -> !painter.wouldLoseLook(widget));
    }
  }

  boolean asksViewersToDraw() {
    return settings.getBoolean(COSName.NEED_APPEARANCES, false);
  }

  /** Afterwards no viewer has to draw anything, and none is asked to. */
  void complete() {
    for (Field field : fields.all()) {
      if (asksViewersToDraw()) {
        refresh(field);
      } else if (field.widgets().stream().anyMatch(DeskForm::lacksAppearance)) {
        paint(field, DeskForm::lacksAppearance);
      }
    }
    settings.removeItem(COSName.NEED_APPEARANCES);
  }

  /** Viewers that know XFA would show its data in place of the fields'. */
  void dropXfa() {
    if (XfaUse.of(desk.document(), desk.supplies().progress()) == Form.Xfa.STATIC) {
      settings.removeItem(COSName.XFA);
      desk.file().catalog().removeItem(Form.NEEDS_RENDERING);
      desk.supplies()
          .warnings()
          .add(
              Warnings.Code.XFA_DROPPED,
              desk.document().quotedName()
                  + " also had its form as XFA, which would have hidden the changes in Adobe Reader. The result is without it, and so without XFA's scripts.");
    }
  }

  private Fit paint(Field field, Predicate<Widget> isDue) {
    Fit worst = Fit.WHOLE;
    if (field.kind().toggles()) {
      List<Choice> selection = field.selection();
      for (Toggle toggle : field.toggles()) {
        desk.supplies().progress().checkpoint();
        if (isDue.test(toggle.widget())) {
          painter.paint(toggle, selection.contains(toggle.choice()));
        }
      }
      return worst;
    }
    for (Widget widget : field.widgets()) {
      desk.supplies().progress().checkpoint();
      Fit fit = isDue.test(widget) ? painter.paint(widget) : Fit.WHOLE;
      if (!widget.isHidden() && widget.page() > 0 && fit.compareTo(worst) > 0) {
        worst = fit;
      }
    }
    return worst;
  }

  private static boolean lacksAppearance(Widget widget) {
    COSBase normal = widget.normalAppearance();
    if (normal instanceof COSStream) {
      return false;
    }
    if (!(normal instanceof COSDictionary states)) {
      return true;
    }
    // A box may have no picture for being off.
    return widget.dictionary().getCOSName(COSName.AS) == null
        || states.getValues().stream().noneMatch(one -> Cos.resolve(one) instanceof COSStream);
  }
}
