package io.pdfworks.engine.paperwork;

import java.util.List;

/**
 * Where a file asks for something to be filled in: at a text tag, or an empty form field.
 *
 * @param kind a tag's first word, or one of text, checkbox, radio, dropdown and signature
 * @param recipient whom a tag names, from 1
 * @param name a form field's, which the buttons of a radio group share
 * @param choices of a drop-down, or the one that a radio button stands for
 */
public record Blank(
    String kind,
    Place place,
    int recipient,
    String name,
    String label,
    boolean isRequired,
    List<String> choices) {}
