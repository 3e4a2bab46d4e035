package io.pdfworks.engine.inspect;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.cos.Text;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The title, author and dates of the information dictionary. */
final class Properties {
  private static final List<COSName> TEXTS =
      List.of(
          COSName.TITLE,
          COSName.AUTHOR,
          COSName.SUBJECT,
          COSName.KEYWORDS,
          COSName.CREATOR,
          COSName.PRODUCER);

  private Properties() {}

  static JsonObject of(COSDictionary info) {
    JsonObject properties = Json.object();
    TEXTS.forEach(
        key -> add(properties, key.getName().toLowerCase(Locale.ROOT), Text.of(info.getItem(key))));
    add(
        properties,
        "created",
        DateSpelling.fromPdf(Text.of(info.getItem(COSName.CREATION_DATE)).trim()));
    add(
        properties,
        "modified",
        DateSpelling.fromPdf(Text.of(info.getItem(COSName.MOD_DATE)).trim()));
    return properties;
  }

  private static void add(JsonObject properties, String name, String value) {
    if (!value.trim().isEmpty()) {
      properties.add(name, value.trim());
    }
  }
}
