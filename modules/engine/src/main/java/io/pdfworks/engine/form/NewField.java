package io.pdfworks.engine.form;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Color;
import java.util.List;

/** A field to add, as it was asked for. */
record NewField(Options given, Bounds bounds, String param) implements Edit {
  /** In the order of /Q. */
  enum Align {
    LEFT,
    CENTER,
    RIGHT
  }

  private static final Kind[] KINDS = {
    Kind.TEXT, Kind.CHECKBOX, Kind.RADIO, Kind.COMBO, Kind.LIST, Kind.SIGNATURE
  };
  private static final int MOST_NAME_PARTS = 32;

  static final Option<Kind> KIND =
      Option.withDefault(
          "kind", OptionType.oneOf(KINDS), Json.value("text"), "What kind of field it is.");
  static final Option<String> NAME =
      Option.required(
          "name", OptionType.TEXT, "Its full name. Radio buttons of one name make a group.");
  static final Option<String> LABEL =
      Option.optional("label", OptionType.TEXT, "Its tooltip, which screen readers say.");
  static final Option<Given> VALUE =
      Option.optional("value", Given.TYPE, "What it holds at first. True selects a radio button.");
  static final Option<List<String>> CHOICES =
      Option.optional("choices", OptionType.TEXT.list(), "What a combo box or a list offers.");
  static final Option<String> CHOICE =
      Option.optional(
          "choice", OptionType.TEXT, "The value that a radio button or a check box stands for.");
  static final Option<Boolean> MULTILINE =
      flag("multiline", "Whether text wraps onto further lines.");
  static final Option<Boolean> COMB =
      flag("comb", "Whether text has a cell for each of its maxLength characters.");
  static final Option<Integer> MAX_LENGTH =
      Option.optional(
          "maxLength", OptionType.whole(1, 50_000), "The most characters that it takes.");
  static final Option<Boolean> MULTIPLE = flag("multiple", "Whether a list takes several choices.");
  static final Option<Boolean> EDITABLE =
      flag("editable", "Whether a combo box also takes typed text.");
  static final Option<Boolean> REQUIRED =
      flag("required", "Whether viewers mark it as one that must be filled.");
  static final Option<Boolean> READ_ONLY = flag("readOnly", "Whether its value is fixed.");
  static final Option<Double> FONT_SIZE =
      Option.withDefault(
          "fontSize",
          OptionType.number(0, 300),
          Json.value(0),
          "In points; 0 is as large as fits.");
  static final Option<Align> ALIGN =
      Option.withDefault(
          "align", OptionType.oneOf(Align.values()), Json.value("left"), "Where its text stands.");
  static final Option<Color> BORDER_COLOR =
      Option.optional(
          "borderColor", Color.TYPE, "Its border's colour. Left out, it has no border.");
  static final Option<Color> FILL =
      Option.optional("fill", Color.TYPE, "Its background. Left out, the page shows through.");

  static final List<Option<?>> MEMBERS =
      Regions.and(
          KIND,
          NAME,
          LABEL,
          VALUE,
          CHOICES,
          CHOICE,
          MULTILINE,
          COMB,
          MAX_LENGTH,
          MULTIPLE,
          EDITABLE,
          REQUIRED,
          READ_ONLY,
          FONT_SIZE,
          ALIGN,
          BORDER_COLOR,
          FILL);

  static Edit read(Options given, String param) {
    NewField field = new NewField(given, Regions.withArea(given, param), param);
    List<String> parts = field.nameParts();
    field.require(
        parts.stream().noneMatch(String::isBlank) && parts.size() <= MOST_NAME_PARTS,
        NAME,
        "must be a name, or up to "
            + MOST_NAME_PARTS
            + " with a dot between each two, such as “address.city”.");
    boolean hasChoices = field.kind() == Kind.COMBO || field.kind() == Kind.LIST;
    field.require(
        !hasChoices || !field.choices().isEmpty() || given.get(EDITABLE),
        CHOICES,
        "is required for a combo box or a list. Give at least one.");
    field.require(
        hasChoices || field.choices().isEmpty(),
        CHOICES,
        "is for a combo box or a list. Give each radio button its own “choice”.");
    field.require(
        !given.get(COMB) || (given.has(MAX_LENGTH) && !given.get(MULTILINE)),
        COMB,
        "needs a “maxLength” for its number of cells, and one line.");
    field.require(
        !given.find(CHOICE).orElse("").equals("Off"),
        CHOICE,
        "cannot be “Off”, which in a PDF means that nothing is chosen. Use another word.");
    return field;
  }

  @Override
  public void apply(Desk desk) {
    Creation.of(desk).add(this);
  }

  Kind kind() {
    return given.get(KIND);
  }

  String name() {
    return given.get(NAME);
  }

  List<String> nameParts() {
    return List.of(name().split("\\.", -1));
  }

  List<String> choices() {
    return given.find(CHOICES).orElse(List.of());
  }

  Given value() {
    return given.find(VALUE).orElse(Given.NOTHING);
  }

  String paramOf(Option<?> member) {
    return param + "." + member.name();
  }

  void require(boolean holds, Option<?> member, String predicate) {
    if (!holds) {
      throw Options.invalid(paramOf(member), predicate);
    }
  }

  private static Option<Boolean> flag(String name, String description) {
    return Option.withDefault(name, OptionType.FLAG, Json.FALSE, description);
  }
}
