package io.pdfworks.engine.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.write.Claims;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Adds fields to the form of a desk. */
final class Creation implements Task {
  private final Desk desk;
  private final DeskForm form;
  private final Filling filling;

  /** By group, a radio button whose value names another that has not been added yet. */
  private final Map<String, NewField> waiting = new LinkedHashMap<>();

  private Creation(Desk desk) {
    this.desk = desk;
    filling = Filling.of(desk);
    form = DeskForm.of(desk);
  }

  static Creation of(Desk desk) {
    return desk.task(Creation.class, Creation::new);
  }

  void add(NewField asked) {
    Leaf leaf = desk.pageOf(asked.given(), asked.param()).orElse(null);
    if (leaf == null) {
      filling.skip(asked.name());
      return;
    }
    Regions.requireOnPage(asked.bounds(), leaf.dictionary(), leaf.number(), asked.param());
    keepToStandards(asked);
    COSDictionary widget = FieldEntries.widget(asked, leaf.frame());
    if (asked.kind().toggles()) {
      widget.setItem(COSName.AS, stateFor(asked));
    }
    attach(widget, asked, leaf);
    Field field = form.fields().add(Placing.of(desk).add(widget, leaf), leaf.number());
    form.paint(field);
    giveValue(field, asked);
    if (asked.given().get(NewField.READ_ONLY)) {
      COSDictionary holder = field.node().holder().dictionary();
      holder.setInt(COSName.FF, holder.getInt(COSName.FF, 0) | Flag.READ_ONLY.mask());
    }
  }

  @Override
  public void finish() {
    if (desk.hasEveryPage()) {
      waiting
          .values()
          .forEach(asked ->
              asked.require(
                  false,
                  NewField.VALUE,
                  "is the “choice” of no radio button named "
                      + Wording.quoted(asked.name())
                      + "."));
    }
  }

  private void keepToStandards(NewField asked) {
    Conformance conformance = Standards.of(desk).conformance();
    conformance.withdraw("a form field", "", Claims.PRINT);
    if (!asked.given().has(NewField.LABEL)) {
      conformance.withdraw(
          "a field without a label", " Give each a label to keep it.", Claims.ACCESSIBLE);
    }
    if (Stream.of(NewField.BORDER_COLOR, NewField.FILL)
        .anyMatch(color -> asked.given().find(color).filter(one -> !one.isGray()).isPresent())) {
      conformance.withdraw("a field in an RGB colour", " Use grays to keep it.", Claims.ARCHIVAL);
    }
  }

  /** A widget is its own field, except for a radio button, which is a kid of its group. */
  private void attach(COSDictionary widget, NewField asked, Leaf leaf) {
    Field namesake = form.fields().find(asked.name());
    if (namesake != null && takesAnotherButton(namesake, asked)) {
      widget.setItem(COSName.PARENT, namesake.node().holder().reference());
      return;
    }
    asked.require(
        namesake == null && form.fields().group(asked.name()) == null,
        NewField.NAME,
        "is "
            + Wording.quoted(asked.name())
            + ", and the form has a field of that name already. Choose another.");
    COSDictionary field = widget;
    if (asked.kind() == Kind.RADIO) {
      field = new COSDictionary();
      widget.setItem(COSName.PARENT, new COSObject(field));
    }
    FieldEntries.describeField(asked, leaf.frame(), field);
    name(field, asked);
  }

  private static boolean takesAnotherButton(Field group, NewField asked) {
    FieldNode holder = group.node().holder();
    return asked.kind() == Kind.RADIO
        && group.kind() == Kind.RADIO
        && !holder.dictionary().containsKey(COSName.RECT);
  }

  /** Each dot in a full name is a step down the tree. */
  private void name(COSDictionary field, NewField asked) {
    List<String> parts = asked.nameParts();
    COSDictionary node = field;
    for (int depth = parts.size() - 1; depth > 0; depth--) {
      node.setItem(COSName.T, Text.toString(parts.get(depth)));
      String above = String.join(".", parts.subList(0, depth));
      asked.require(
          form.fields().find(above) == null,
          NewField.NAME,
          "would lie below the field "
              + Wording.quoted(above)
              + ", which holds a value itself. Choose a name without the dot.");
      FieldNode group = form.fields().group(above);
      if (group != null) {
        node.setItem(COSName.PARENT, group.reference());
        return;
      }
      COSDictionary parent = new COSDictionary();
      node.setItem(COSName.PARENT, new COSObject(parent));
      node = parent;
    }
    node.setItem(COSName.T, Text.toString(parts.get(0)));
  }

  private COSName stateFor(NewField asked) {
    Field group = asked.kind() == Kind.RADIO ? form.fields().find(asked.name()) : null;
    List<Choice> taken = group == null ? List.of() : group.choices();
    String usual = asked.kind() == Kind.RADIO ? "Choice" + (taken.size() + 1) : "Yes";
    String choice =
        asked.given().find(NewField.CHOICE).filter(text -> !text.isEmpty()).orElse(usual);
    asked.require(
        !taken.contains(Choice.of(choice)),
        NewField.CHOICE,
        "is "
            + Wording.quoted(choice)
            + ", like that of another button of the group. Give each its own.");
    return COSName.getPDFName(choice.getBytes(UTF_8));
  }

  private void giveValue(Field field, NewField asked) {
    Admission admission = new Admission(field, form.pens());
    List<Choice> selection =
        asked.kind() == Kind.RADIO
            ? radioSelection(field, asked)
            : admission.of(asked.value(), asked.paramOf(NewField.VALUE));
    filling.set(field, selection);
    // What a viewer's “Reset form” goes back to.
    COSDictionary holder = field.node().holder().dictionary();
    if (!selection.isEmpty()) {
      holder.setItem(COSName.DV, holder.getItem(COSName.V));
    }
  }

  private List<Choice> radioSelection(Field group, NewField asked) {
    List<Choice> choices = group.choices();
    List<String> own = asked.value().texts();
    if (own.equals(List.of("true"))) {
      return List.of(choices.get(choices.size() - 1));
    }
    if (!own.isEmpty() && !own.equals(List.of("false"))) {
      waiting.put(asked.name(), asked);
    }
    NewField wish = waiting.get(asked.name());
    List<Choice> wished =
        wish == null ? List.of() : List.of(Choice.of(wish.value().texts().get(0)));
    if (wished.isEmpty() || !choices.containsAll(wished)) {
      return group.selection();
    }
    waiting.remove(asked.name());
    return wished;
  }
}
