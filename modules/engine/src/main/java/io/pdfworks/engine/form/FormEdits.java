package io.pdfworks.engine.form;

import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The edits that fill and add fields. */
public final class FormEdits {
  private static final Option<String> NAME =
      Option.required("name", OptionType.TEXT, "The field's full name, as form-data gives it.");
  private static final Option<Given> VALUE =
      Option.optional(
          "value", Given.TYPE, "Its new value. Left out, null or empty, the field is cleared.");

  /** An {@code add-field} edit without its type. */
  public static final OptionType<Edit> FIELD =
      OptionType.object(NewField.MEMBERS).map(NewField::read);

  public static final List<EditType> ALL =
      List.of(
          new EditType(
              "fill", "Gives a form field a value.", List.of(NAME, VALUE), FormEdits::readFill),
          new EditType("add-field", "Adds a form field.", NewField.MEMBERS, NewField::read));

  private FormEdits() {}

  /** One edit for each of the values, which the param holds by name. */
  public static List<Edit> fill(Map<String, Given> values, String param) {
    List<Edit> edits = new ArrayList<>();
    values.forEach(
        (name, value) -> edits.add(fill(name, value, param + "." + name, param + "." + name)));
    return edits;
  }

  private static Edit readFill(Options given, String param) {
    Given value = given.find(VALUE).orElse(Given.NOTHING);
    return fill(given.get(NAME), value, param + "." + NAME.name(), param + "." + VALUE.name());
  }

  private static Edit fill(String name, Given value, String nameParam, String valueParam) {
    return desk -> Filling.of(desk).fill(name, value, nameParam, valueParam);
  }
}
