package io.pdfworks.engine.tools.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** An entry of the information dictionary that PDF does not define. */
record CustomField(String name, String value) {
  private static final int LONGEST_NAME_BYTES = 127;
  private static final Option<String> NAME =
      Option.required("name", OptionType.TEXT.map(CustomField::checkedName), "The field's name.");
  private static final Option<String> VALUE =
      Option.required("value", OptionType.TEXT, "Its text. Empty removes it.");

  static final Option<List<CustomField>> OPTION =
      Option.optional(
          "custom",
          OptionType.object(List.of(NAME, VALUE))
              .map((entry, _) ->
                  new CustomField(entry.get(NAME), MetadataField.printable(entry.get(VALUE))))
              .list(),
          "Fields of your own, each {name, value}. Those not listed stay.");

  static List<CustomField> in(COSDictionary info) {
    List<CustomField> fields = new ArrayList<>();
    info.forEach((key, value) -> {
      if (!isStandard(Text.of(key)) && !Text.of(value).isEmpty()) {
        fields.add(new CustomField(Text.of(key), Text.of(value)));
      }
    });
    return fields;
  }

  COSName key() {
    return COSName.getPDFName(name.getBytes(UTF_8));
  }

  /** Acrobat repeats the field in XMP, and spells what an XML name cannot hold in hexadecimal. */
  String property() {
    StringBuilder property = new StringBuilder("pdfx:");
    for (int at = 0; at < name.length(); at++) {
      char c = name.charAt(at);
      boolean mayStart = c >= 0xc0 || c == '_' || (c < 0x80 && Character.isLetter(c));
      if (mayStart || (at > 0 && (Syntax.isDigit(c) || c == '-' || c == '.'))) {
        property.append(c);
      } else {
        property.append('\u2182');
        property.append(Integer.toHexString(0x10000 + c).substring(1).toUpperCase(Locale.ROOT));
      }
    }
    return property.toString();
  }

  private static String checkedName(String given, String param) {
    String name = MetadataField.printable(given);
    if (name.isEmpty() || name.getBytes(UTF_8).length > LONGEST_NAME_BYTES) {
      throw Options.invalid(param, "must be from 1 to " + LONGEST_NAME_BYTES + " bytes long.");
    }
    if (isStandard(name)) {
      throw Options.invalid(
          param, "is " + Wording.quoted(name) + ", which PDF itself uses. Choose another name.");
    }
    return name;
  }

  private static boolean isStandard(String name) {
    return List.of("ModDate", "Trapped", "Type").contains(name)
        || Arrays.stream(MetadataField.values())
            .anyMatch(
                field -> field != MetadataField.LANGUAGE && Text.of(field.key()).equals(name));
  }
}
