package io.pdfworks.engine.tools.forms;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.fields.TabOrder;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.form.fields.XfaLabels;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.form.look.FieldStyle;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One file's fields as JSON, in tab order. */
final class FormReport {
  private final Document document;
  private final Progress progress;
  private final List<Field> inTree;
  private final List<Field> fields;
  private final Map<Widget, Integer> order = new HashMap<>();

  FormReport(Document document, Progress progress) {
    this.document = document;
    this.progress = progress;
    inTree = FieldIndex.of(document, progress).named();
    fields = new ArrayList<>(inTree);
    SortedMap<Integer, List<Widget>> byPage = new TreeMap<>();
    for (Field field : fields) {
      onPages(field)
          .forEach(
              widget -> byPage.computeIfAbsent(widget.page(), _ -> new ArrayList<>()).add(widget));
    }
    byPage.forEach((page, widgets) ->
        TabOrder.of(document, document.pages().get(page - 1), widgets)
            .forEach(widget -> order.put(widget, order.size() + 1)));
    fields.sort(
        Comparator.comparingInt(field ->
            onPages(field).stream().mapToInt(this::placeOf).min().orElse(Integer.MAX_VALUE)));
  }

  JsonObject values() {
    JsonObject values = Json.object();
    fields.stream()
        .filter(field -> field.kind().holdsValue())
        .forEach(field -> values.add(field.name(), valueOf(field)));
    return values;
  }

  JsonObject toJson() {
    JsonArray described = Json.array();
    Map<Field, String> spoken = XfaLabels.of(document, inTree, progress);
    for (Field field : fields) {
      described.add(
          describe(
              field, field.label().isEmpty() ? spoken.getOrDefault(field, "") : field.label()));
    }
    return Json.object()
        .add("values", values())
        .add("fields", described)
        .add("xfa", XfaUse.of(document, progress).name().toLowerCase(Locale.ROOT));
  }

  private static List<Widget> onPages(Field field) {
    return field.widgets().stream().filter(widget -> widget.page() > 0).toList();
  }

  private int placeOf(Widget widget) {
    return order.getOrDefault(widget, 0);
  }

  private JsonValue valueOf(Field field) {
    progress.checkpoint();
    if (field.kind() == Kind.SIGNATURE) {
      return Json.value(Form.isSigned(field.node().holder().dictionary()));
    }
    List<String> values = field.selection().stream().map(Choice::value).toList();
    if (field.takesSeveral()) {
      return Json.array(values.toArray(new String[0]));
    }
    if (field.isYesOrNo() || (field.kind() == Kind.CHECKBOX && values.isEmpty())) {
      return Json.value(!values.isEmpty());
    }
    return Json.value(values.isEmpty() ? "" : values.get(0));
  }

  private JsonObject describe(Field field, String label) {
    FieldNode node = field.node();
    FieldStyle style = FieldStyle.of(node, document.form().settings());
    JsonArray choices = Json.array();
    field
        .choices()
        .forEach(choice ->
            choices.add(Json.object().add("value", choice.value()).add("label", choice.label())));
    JsonObject json =
        Json.object()
            .add("name", field.name())
            .add("kind", field.kind().wireName())
            .add("label", label)
            .add("value", valueOf(field))
            .add("readOnly", node.has(Flag.READ_ONLY))
            .add("required", node.has(Flag.REQUIRED))
            .add("multiline", node.isMultiline())
            .add("comb", node.isComb())
            .add("password", node.isPassword());
    if (node.maxLength() > 0) {
      json.add("maxLength", node.maxLength());
    }
    return json.add("multiple", field.takesSeveral())
        .add("editable", field.kind() == Kind.COMBO && field.takesAnyText())
        .add("choices", choices)
        .add("fontSize", Regions.number(style.size()))
        .add(
            "align",
            switch (style.alignment()) {
              case START -> "left";
              case CENTER -> "center";
              case END -> "right";
            })
        .add("widgets", widgetsOf(field));
  }

  private JsonArray widgetsOf(Field field) {
    Map<Widget, Choice> choices = new HashMap<>();
    field.toggles().forEach(toggle -> choices.put(toggle.widget(), toggle.choice()));
    JsonArray widgets = Json.array();
    for (Widget widget : onPages(field)) {
      Box box = widget.box();
      JsonObject json =
          Regions.describe(
              box == null ? new Bounds(0, 0, 0, 0) : Bounds.of(box),
              Json.object().add("page", widget.page()));
      Choice choice = choices.get(widget);
      if (choice != null) {
        json.add("choice", choice.value());
      }
      widgets.add(
          json.add("hidden", widget.isHidden())
              .add("order", placeOf(widget))
              .add("rotation", widget.rotation()));
    }
    return widgets;
  }
}
