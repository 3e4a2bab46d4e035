package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;

/**
 * One check box or radio button of a field.
 *
 * @param state the name that the field stores while this one is on
 */
public record Toggle(Widget widget, COSName state, Choice choice) {
  public static final COSName OFF = Cos.name("Off");

  static List<Toggle> allOf(Field field) {
    List<Toggle> toggles = new ArrayList<>();
    List<Choice> options = Stored.options(field.node());
    for (Widget widget : field.widgets()) {
      int place = toggles.size();
      COSName state = widget.onState();
      if (state == null) {
        state = assumedState(field, options.isEmpty(), place);
      }
      String name = Text.of(state);
      // /Opt gives export values by a state's number, or else by the widget's place.
      int number = name.matches("[0-9]{1,9}") ? Integer.parseInt(name) : options.size();
      int at = number < options.size() ? number : place;
      String export = at < options.size() ? options.get(at).value() : "";
      toggles.add(new Toggle(widget, state, Choice.of(export.isEmpty() ? name : export)));
    }
    boolean inUnison = field.kind() == Kind.CHECKBOX || field.node().has(Flag.RADIOS_IN_UNISON);
    return inUnison ? toggles : toldApart(toggles);
  }

  /** By the field's value, or by the widget's own state in a field that has none. */
  public boolean isOn() {
    COSBase value = widget.node().get(COSName.V);
    String stored = Text.of(value == null ? widget.dictionary().getItem(COSName.AS) : value);
    return stored.equals(Text.of(state));
  }

  private static COSName assumedState(Field field, boolean lacksOptions, int place) {
    if (field.kind() == Kind.RADIO || !lacksOptions) {
      return Cos.name(Integer.toString(place));
    }
    return field.node().get(COSName.V) instanceof COSName value && !OFF.equals(value)
        ? value
        : Cos.name("Yes");
  }

  /** Radio buttons that export the same value can be chosen only by their states. */
  private static List<Toggle> toldApart(List<Toggle> toggles) {
    long states = toggles.stream().map(Toggle::state).distinct().count();
    if (toggles.stream().map(Toggle::choice).distinct().count() >= states) {
      return toggles;
    }
    return toggles.stream()
        .map(one ->
            new Toggle(one.widget, one.state, new Choice(Text.of(one.state), one.choice.label())))
        .toList();
  }
}
