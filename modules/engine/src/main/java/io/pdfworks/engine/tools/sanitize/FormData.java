package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.scrub.Part;
import io.pdfworks.engine.scrub.Role;
import io.pdfworks.engine.scrub.Streams;
import io.pdfworks.engine.scrub.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What was typed, ticked or chosen. The fields stay, empty. */
final class FormData {
  private FormData() {}

  static void strip(Sweep sweep) {
    List<Part> parts = sweep.parts();
    List<Part> fields =
        parts.stream()
            .filter(part -> part.place() == Place.FIELDS && part.role() == Role.PLAIN)
            .toList();
    Map<COSDictionary, Integer> pages = new HashMap<>();
    fields.forEach(field -> pages.put(field.dictionary(), field.page()));
    List<COSDictionary> filled = new ArrayList<>();
    for (Part field : fields) {
      COSDictionary entries = field.dictionary();
      String value = valueOf(entries);
      if (!value.isBlank()) {
        filled.add(entries);
        COSDictionary widget =
            Cos.dictionaries(entries, COSName.KIDS).stream().findFirst().orElse(entries);
        sweep
            .findings()
            .add(
                Kind.FORM_DATA,
                pages.getOrDefault(widget, 0),
                Findings.labelled(field.text(COSName.T), value));
      }
    }
    Widgets widgets = new Widgets(parts);
    filled.forEach(widgets::empty);
    // A box may be drawn ticked though its field has no value.
    fields.stream()
        .map(Part::dictionary)
        .filter(FormData::isTicked)
        .forEach(box -> box.setItem(COSName.AS, COSName.Off));
  }

  private static String valueOf(COSDictionary field) {
    return Cos.items(field.getDictionaryObject(COSName.V, COSName.RV)).stream()
        .filter(value -> !COSName.Off.equals(Cos.resolve(value)))
        .map(Streams::textOf)
        .collect(Collectors.joining(", "));
  }

  private static boolean isTicked(COSDictionary widget) {
    boolean isButton =
        Cos.is(widget, COSName.FT, COSName.BTN)
            || Cos.is(Cos.child(widget, COSName.PARENT), COSName.FT, COSName.BTN);
    return isButton && widget.containsKey(COSName.AS);
  }
}
