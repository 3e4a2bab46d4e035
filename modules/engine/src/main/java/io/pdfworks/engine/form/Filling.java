package io.pdfworks.engine.form;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.form.look.Fit;
import io.pdfworks.engine.run.Wording;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fills the fields of a desk, and says at the end what the user should look over. */
public final class Filling implements Task {
  private final Desk desk;
  private final DeskForm form;
  private final TreeLinks links = new TreeLinks();
  private final Map<Field, Fit> changed = new LinkedHashMap<>();
  private final Set<String> addedElsewhere = new HashSet<>();
  private @Nullable FieldIndex inputTree;
  private @Nullable FieldIndex input;

  private Filling(Desk desk) {
    XfaUse.requireOrdinaryFields(desk.document(), desk.supplies().progress());
    this.desk = desk;
    form = DeskForm.of(desk);
    form.dropXfa();
  }

  static Filling of(Desk desk) {
    return desk.task(Filling.class, Filling::new);
  }

  /**
   * @param nameParam what to blame for the name, and the other for the value
   */
  void fill(String name, Given value, String nameParam, String valueParam) {
    Field field = form.fields().find(name);
    if (field == null) {
      if (!addedElsewhere.contains(name) && inWholeFile(name) == null) {
        List<Field> known = input == null ? form.fields().named() : input.named();
        throw new ToolException(
            ToolException.Code.INVALID_OPTION,
            nameParam,
            desk.document().quotedName()
                + " has no field "
                + Wording.quoted(name)
                + ". "
                + Names.advice(name, known));
      }
      return;
    }
    set(field, admit(field, value, valueParam));
  }

  void set(Field field, List<Choice> selection) {
    field.widgets().stream()
        .filter(widget -> widget.page() > 0)
        .forEach(widget -> links.complete(widget.node(), form.settings()));
    if (!selection.equals(field.selection())) {
      Storage.store(field, selection);
      changed.put(field, form.paint(field));
    } else if (field.kind().toggles()
        || (field.kind().holdsValue() && field.holders().size() > 1)) {
      // The widgets or the namesakes may not agree yet.
      Storage.store(field, selection);
      form.paint(field);
    } else {
      form.refresh(field);
    }
  }

  /** For a field that is added on a page that a preview leaves out. */
  void skip(String name) {
    addedElsewhere.add(name);
  }

  @Override
  public void finish() {
    // A viewer that draws the fields itself would use a font that lacks the letters.
    if (form.asksViewersToDraw()) {
      form.complete();
    }
    new Cautions(desk.supplies().warnings()).about(changed, form.fields().named());
  }

  /** A preview has only those buttons of a group that are on its page. */
  private List<Choice> admit(Field field, Given value, String param) {
    Admission admission = new Admission(field, form.pens());
    if (field.kind().toggles() && !desk.hasEveryPage()) {
      if (addedElsewhere.contains(field.name())) {
        return admission.offers(value) ? admission.of(value, param) : List.of();
      }
      Field whole = inWholeFile(field.name());
      if (whole != null && whole.widgets().size() > field.widgets().size()) {
        return new Admission(whole, form.pens()).of(value, param);
      }
    }
    return admission.of(value, param);
  }

  /** The tree comes first, since reading every page's annotations would slow a preview down. */
  private @Nullable Field inWholeFile(String name) {
    if (desk.hasEveryPage()) {
      return null;
    }
    if (inputTree == null) {
      inputTree = FieldIndex.of(desk.document().catalog(), List.of(), desk.supplies().progress());
    }
    Field listed = inputTree.find(name);
    if (listed != null || form.fields().find(name) != null) {
      return listed;
    }
    if (input == null) {
      input = FieldIndex.of(desk.document(), desk.supplies().progress());
    }
    return input.find(name);
  }
}
