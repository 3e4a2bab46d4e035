package io.pdfworks.engine.form;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.form.look.Painter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What flattening and other edits need to know and change of the way that fields look. */
public final class FieldAppearances {
  private FieldAppearances() {}

  /** Draws each widget that has no appearance, or a stale one under /NeedAppearances. */
  public static void complete(Desk desk) {
    DeskForm.of(desk).complete();
  }

  /** By their dictionaries, as pages list them. */
  public static Map<COSDictionary, Widget> widgets(Desk desk) {
    Map<COSDictionary, Widget> widgets = new HashMap<>();
    for (Field field : DeskForm.of(desk).fields().all()) {
      field.widgets().forEach(widget -> widgets.put(widget.dictionary(), widget));
    }
    return widgets;
  }

  public static void removeBackground(Desk desk, Widget widget) {
    COSDictionary characteristics = new COSDictionary(widget.characteristics());
    characteristics.removeItem(COSName.BG);
    widget.dictionary().setItem(COSName.MK, characteristics);
    DeskForm.of(desk).paint(widget);
  }

  /** The fields of which one of these widgets shows only a part of the value. */
  public static List<Field> cutOff(Desk desk, Set<COSDictionary> widgets) {
    DeskForm form = DeskForm.of(desk);
    Painter trial = form.trialPainter();
    List<Field> cutOff = new ArrayList<>();
    for (Field field : form.fields().all()) {
      desk.supplies().progress().checkpoint();
      if (field.widgets().stream()
          .anyMatch(widget -> widgets.contains(widget.dictionary()) && trial.cutsOff(widget))) {
        cutOff.add(field);
      }
    }
    return cutOff;
  }
}
