package io.pdfworks.esign.signing;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.paperwork.Place;
import io.pdfworks.esign.files.Workshop;
import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.FieldType;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import java.nio.ByteBuffer;
import java.util.Base64;
import org.springframework.stereotype.Component;

/**
 * Checks what a signer enters, so that nothing which is accepted can keep the file from being
 * sealed.
 */
@Component
class Entries {
  private static final String VALUE = "value";
  private static final String PNG = "data:image/png;base64,";
  private static final int LONGEST_TEXT = 2000;
  private static final int LONGEST_PICTURE = 1_400_000;
  private static final int LONGEST_SIDE = 4000;
  private static final int SIZE_AT = 16;

  private final Workshop workshop;

  Entries(Workshop workshop) {
    this.workshop = workshop;
  }

  /** As it is stored. Empty clears the field. */
  String read(String given, Field field, Packet packet) {
    if (field.type() == FieldType.DATE || field.type() == FieldType.EMAIL) {
      throw ApiException.invalid(VALUE, "This field is filled in for you when you finish.");
    }
    boolean isPicture = field.type().isHandwritten() && given.startsWith("data:");
    String text = isPicture ? picture(given) : Fields.text(given, VALUE, LONGEST_TEXT);
    String value =
        text.isEmpty()
            ? ""
            : switch (field.type()) {
              case CHECKBOX, RADIO -> tick(text);
              case NUMBER ->
                  require(
                      text,
                      text.matches("(?U)[-+−]?\\d([\\d.,'’\\s]*\\d)?|[-+−]?[.,]\\d+"),
                      "Give a number, such as 1250.50.");
              case DROPDOWN ->
                  require(
                      text,
                      field.choices().contains(text),
                      "Choose one of: " + String.join(", ", field.choices()) + ".");
              default -> text;
            };
    if (!value.isEmpty()) {
      Place place = packet.placesOf(field).getFirst();
      workshop.run(bench -> {
        try {
          bench
              .paperwork()
              .requireDrawable(field.mark(place, value), packet.sheets().get(place.page() - 1));
          return value;
        } catch (ToolException refusal) {
          throw ApiException.invalid(
              VALUE, refusal.getMessage().replaceFirst("^.*?“value[^”]*”", "That"));
        }
      });
    }
    return value;
  }

  private static String tick(String text) {
    return require(text, text.equals("true") || text.equals("false"), "Give true or false.")
            .equals("true")
        ? text
        : "";
  }

  private static String picture(String url) {
    require(
        url,
        url.startsWith(PNG) && url.length() <= LONGEST_PICTURE,
        "A picture must be a PNG of up to 1 MB, as a data URL.");
    try {
      ByteBuffer png = ByteBuffer.wrap(Base64.getMimeDecoder().decode(url.substring(PNG.length())));
      require(url, FileType.of(png.array()) == FileType.PNG, "The picture is not a PNG.");
      return require(
          url,
          png.getInt(SIZE_AT) <= LONGEST_SIDE && png.getInt(SIZE_AT + 4) <= LONGEST_SIDE,
          "A picture can be " + LONGEST_SIDE + " pixels wide and high at most.");
    } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
      throw ApiException.invalid(VALUE, "The picture is damaged. Make it again.");
    }
  }

  private static String require(String value, boolean isFit, String otherwise) {
    if (!isFit) {
      throw ApiException.invalid(VALUE, otherwise);
    }
    return value;
  }
}
