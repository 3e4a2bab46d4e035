package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.fields.Toggle;
import io.pdfworks.engine.form.fields.Widget;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/** Writes a value into a field's dictionaries, where every viewer will find it. */
final class Storage {
  private Storage() {}

  static void store(Field field, List<Choice> selection) {
    COSBase value = valueFor(field, selection);
    List<Choice> choices = field.kind().toggles() ? List.of() : field.choices();
    List<COSInteger> indexes =
        selection.stream()
            .map(choices::indexOf)
            .filter(at -> at >= 0)
            .sorted()
            .map(at -> COSInteger.get(at.longValue()))
            .toList();
    for (Widget widget : field.widgets()) {
      // A value on the way up from a widget would hide the field's.
      List<FieldNode> lineage = widget.node().lineage();
      for (FieldNode below : lineage.subList(0, lineage.indexOf(widget.node().holder()))) {
        List.of(COSName.V, COSName.RV, COSName.I).forEach(below.dictionary()::removeItem);
      }
    }
    for (FieldNode holder : field.holders()) {
      holder.dictionary().setItem(COSName.V, value);
      holder.dictionary().removeItem(COSName.RV);
      Cos.setArray(holder.dictionary(), COSName.I, indexes);
    }
  }

  private static COSBase valueFor(Field field, List<Choice> selection) {
    if (field.kind().toggles()) {
      return field.toggles().stream()
          .filter(toggle -> selection.contains(toggle.choice()))
          .map(Toggle::state)
          .findFirst()
          .orElse(Toggle.OFF);
    }
    List<COSString> values =
        selection.stream().map(choice -> Text.toString(choice.value())).toList();
    if (values.isEmpty()) {
      return Text.toString("");
    }
    return values.size() == 1 ? values.get(0) : Cos.array(values);
  }
}
