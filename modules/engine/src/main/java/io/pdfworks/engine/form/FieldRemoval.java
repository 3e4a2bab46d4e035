package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.structure.ExportValues;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Takes widgets out of the form, with the fields that they leave empty. */
public final class FieldRemoval {
  private FieldRemoval() {}

  /** The pages' /Annots are the caller's to change. */
  public static void remove(Desk desk, Set<COSDictionary> widgets) {
    if (widgets.isEmpty()) {
      return;
    }
    DeskForm form = DeskForm.of(desk);
    form.dropXfa();
    Set<COSDictionary> gone = new HashSet<>(widgets);
    List<FieldNode> nodes = form.fields().nodes();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      desk.supplies().progress().checkpoint();
      if (losesAllKids(nodes.get(i), gone)) {
        gone.add(nodes.get(i).dictionary());
      }
    }
    boolean anyIsShown =
        form.fields().all().stream()
            .flatMap(field -> field.widgets().stream())
            .anyMatch(widget -> widget.page() > 0 && !gone.contains(widget.dictionary()));
    if (anyIsShown) {
      COSDictionary settings = form.settings();
      settings.setItem(COSName.FIELDS, Cos.array(without(gone, settings, COSName.FIELDS)));
      Cos.setArray(settings, COSName.CO, without(gone, settings, COSName.CO));
    } else {
      desk.file().catalog().removeItem(COSName.ACRO_FORM);
    }
  }

  private static boolean losesAllKids(FieldNode node, Set<COSDictionary> gone) {
    COSDictionary field = node.dictionary();
    List<COSDictionary> kids = Cos.dictionaries(field, COSName.KIDS);
    List<COSBase> left = without(gone, field, COSName.KIDS);
    if (kids.stream().noneMatch(gone::contains)) {
      return false;
    }
    if (node.kind().toggles()) {
      ExportValues.follow(field, kids, kid -> !gone.contains(kid), field);
    }
    Cos.setArray(field, COSName.KIDS, left);
    return left.isEmpty();
  }

  private static List<COSBase> without(Set<COSDictionary> gone, COSDictionary owner, COSName key) {
    return Cos.items(owner.getItem(key)).stream()
        .filter(item -> Cos.resolve(item) instanceof COSDictionary kept && !gone.contains(kept))
        .toList();
  }
}
