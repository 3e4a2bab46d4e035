package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import java.util.Locale;
import org.apache.pdfbox.cos.COSName;

/** One fact about a document, with its names in the options, in PDF and in XMP. */
enum MetadataField {
  TITLE("Title", "dc:title", "The title. An empty string removes it, as it does the others."),
  AUTHOR("Author", "dc:creator", "Who wrote it."),
  SUBJECT("Subject", "dc:description", "What it is about."),
  KEYWORDS("Keywords", "pdf:Keywords", "Words to find it by, with commas between."),
  CREATOR("Creator", "xmp:CreatorTool", "The program in which it was written."),
  PRODUCER("Producer", "pdf:Producer", "The program that made the PDF."),
  /** PDF keeps this one in the catalog, and the others in the information dictionary. */
  LANGUAGE("Lang", "dc:language", "Its language, such as en or pt-BR."),
  CREATED("CreationDate", "xmp:CreateDate", "When it was made, in RFC 3339.");

  private final String key;
  private final String property;
  private final String description;

  MetadataField(String key, String property, String description) {
    this.key = key;
    this.property = property;
    this.description = description;
  }

  /** The text without what XML cannot hold, so that both places can say the same. */
  static String printable(String text) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      boolean isControl = c < ' ' && c != '\t' && c != '\n' && c != '\r';
      boolean isNoCharacter = (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff;
      kept.appendCodePoint(isControl || isNoCharacter ? ' ' : c);
    }
    return kept.toString().trim();
  }

  COSName key() {
    return COSName.getPDFName(key);
  }

  String property() {
    return property;
  }

  Option<String> option() {
    return Option.optional(
        name().toLowerCase(Locale.ROOT),
        OptionType.TEXT.map((text, param) -> checked(printable(text), param)),
        description);
  }

  private String checked(String value, String param) {
    if (value.isEmpty()) {
      return value;
    }
    if (this == LANGUAGE
        && (value.length() > 100 || !value.matches("[A-Za-z]{1,3}(-[A-Za-z0-9]{1,8})*"))) {
      throw Options.invalid(param, "must be a language tag, such as \"en\" or \"pt-BR\".");
    }
    String checked = this == CREATED ? DateSpelling.complete(value) : value;
    if (checked == null) {
      throw Options.invalid(
          param, "must be a date, such as \"2024-01-31\" or \"2024-01-31T09:30:00+01:00\".");
    }
    return checked;
  }
}
