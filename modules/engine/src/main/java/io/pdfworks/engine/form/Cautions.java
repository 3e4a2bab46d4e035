package io.pdfworks.engine.form;

import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.look.Fit;
import io.pdfworks.engine.run.Warnings;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSName;

/** The warnings about fields that were filled. They name fields, and never give a value. */
record Cautions(Warnings warnings) {
  void about(Map<Field, Fit> changed, List<Field> all) {
    if (changed.isEmpty()) {
      return;
    }
    Set<Field> filled = changed.keySet();
    warn(
        Warnings.Code.VALUE_DOES_NOT_FIT,
        filled,
        field -> changed.get(field) == Fit.CUT_OFF,
        "Too long for the box even in small type, and so cut off on the page: ",
        " Shorten the text if it is to be printed or flattened.");
    warn(
        Warnings.Code.VALUE_DOES_NOT_FIT,
        filled,
        field -> changed.get(field) == Fit.SHRUNK,
        "Too long for the box, and so set smaller than the form asks: ",
        "");
    warn(
        Warnings.Code.SCRIPTS_NOT_RUN,
        all,
        field -> field.node().hasScript(COSName.C) && !filled.contains(field),
        "The form's scripts were not run, so these fields were not calculated again: ",
        " Check them, or give their values too.");
    warn(
        Warnings.Code.SCRIPTS_NOT_RUN,
        filled,
        field -> isChecked(field.node()) && !field.selection().isEmpty(),
        "The form's scripts were not run, so these values are shown as given, unformatted and unchecked: ",
        "");
    warn(
        Warnings.Code.PASSWORD_STORED,
        filled,
        field -> field.node().isPassword() && !field.selection().isEmpty(),
        "Shown as asterisks, but readable by anyone who has the file unless it is flattened: ",
        "");
  }

  private static boolean isChecked(FieldNode node) {
    return node.hasScript(COSName.F) || node.hasScript(COSName.V);
  }

  private void warn(
      Warnings.Code code,
      Collection<Field> fields,
      Predicate<Field> applies,
      String harm,
      String remedy) {
    List<String> names = fields.stream().filter(applies).map(Field::quotedName).toList();
    if (!names.isEmpty()) {
      warnings.add(code, harm + Warnings.some(names) + "." + remedy);
    }
  }
}
