package io.pdfworks.engine.form.fields;

/**
 * Something that a field can hold.
 *
 * @param value what is stored and exported
 * @param label what is shown
 */
public record Choice(String value, String label) {
  public static Choice of(String text) {
    return new Choice(text, text);
  }
}
