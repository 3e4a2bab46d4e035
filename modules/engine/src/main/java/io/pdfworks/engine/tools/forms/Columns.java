package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.form.Names;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds the field that each heading of a CSV means. */
final class Columns {
  private final FieldIndex fields;

  /** From the closest way of naming a field to the loosest. */
  private final List<Map<String, List<Field>>> spellings = new ArrayList<>();

  Columns(FieldIndex fields) {
    this.fields = fields;
    List<Function<Field, String>> names =
        List.of(Field::name, field -> Names.shortName(field.name()), Field::label);
    for (Function<Field, String> name : names) {
      Map<String, List<Field>> byName = new HashMap<>();
      fields
          .named()
          .forEach(field ->
              byName.computeIfAbsent(plain(name.apply(field)), _ -> new ArrayList<>()).add(field));
      byName.remove("");
      spellings.add(byName);
    }
  }

  /** The fields that the heading may mean: by full name, by its last part or by tooltip. */
  List<Field> meantBy(String heading) {
    Field exact = fields.find(heading);
    if (exact != null) {
      return List.of(exact);
    }
    String key = plain(heading);
    return spellings.stream()
        .filter(byName -> byName.containsKey(key))
        .findFirst()
        .map(byName -> byName.get(key))
        .orElse(List.of());
  }

  /** “First Name”, “first_name” and “firstName” are all the same. */
  static String plain(String name) {
    return Names.folded(name).replace(" ", "").replace("_", "").replace("-", "");
  }
}
