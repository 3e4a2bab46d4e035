package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** All that a form has under one full name. Viewers give it one value, however often it occurs. */
public final class Field {
  private final String name;
  private final FieldNode first;
  private final Set<FieldNode> holders = new LinkedHashSet<>();
  private final List<Widget> widgets = new ArrayList<>();

  Field(String name, FieldNode first) {
    this.name = name;
    this.first = first;
  }

  public String name() {
    return name;
  }

  public String quotedName() {
    return Wording.quoted(name);
  }

  /** Its tooltip, or nothing. */
  public String label() {
    return Text.of(node().get(COSName.TU));
  }

  /** Where its attributes are read. A widget on a page comes first, as that is what people see. */
  public FieldNode node() {
    return widgets.stream()
        .filter(widget -> widget.page() > 0)
        .findFirst()
        .map(Widget::node)
        .orElse(first);
  }

  public Kind kind() {
    return first.kind();
  }

  /** The dictionaries that bear its name. */
  public List<FieldNode> holders() {
    return List.copyOf(holders);
  }

  public List<Widget> widgets() {
    return Collections.unmodifiableList(widgets);
  }

  public List<Toggle> toggles() {
    return kind().toggles() ? Toggle.allOf(this) : List.of();
  }

  public List<Choice> choices() {
    return switch (kind()) {
      case CHECKBOX, RADIO -> toggles().stream().map(Toggle::choice).distinct().toList();
      case COMBO, LIST -> Stored.options(node());
      default -> List.of();
    };
  }

  public boolean takesSeveral() {
    return kind() == Kind.LIST && node().has(Flag.MULTIPLE);
  }

  /** Whether it takes text that is none of its choices. */
  public boolean takesAnyText() {
    return kind() == Kind.TEXT || (kind() == Kind.COMBO && node().has(Flag.EDITABLE));
  }

  /** Whether it is just ticked or not. Check boxes of one name may instead be alternatives. */
  public boolean isYesOrNo() {
    return kind() == Kind.CHECKBOX && choices().size() <= 1;
  }

  /** Empty for a field that is empty or off. */
  public List<Choice> selection() {
    if (!kind().toggles()) {
      return kind().holdsValue() ? Stored.selection(node()) : List.of();
    }
    List<Toggle> toggles = toggles();
    String stored = Text.of(node().get(COSName.V));
    // Some programs store the export value in place of the state.
    return Stream.concat(
            toggles.stream().filter(Toggle::isOn),
            toggles.stream().filter(toggle -> toggle.choice().value().equals(stored)))
        .map(Toggle::choice)
        .limit(1)
        .toList();
  }

  void add(FieldNode holder, @Nullable Widget widget) {
    holders.add(holder);
    if (widget != null) {
      widgets.add(widget);
    }
  }
}
