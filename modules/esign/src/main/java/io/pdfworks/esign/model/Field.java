package io.pdfworks.esign.model;

import io.pdfworks.engine.paperwork.Mark;
import io.pdfworks.engine.paperwork.Place;
import java.util.List;

/**
 * A place for one recipient's value. The rectangle is in the page's user space.
 *
 * @param recipient their place in the list, from 1; 0 for nobody
 * @param everyPage whether it is repeated at the same displayed place on all pages of all documents
 * @param group what the radio buttons that exclude each other share
 */
public record Field(
    String key,
    FieldType type,
    int recipient,
    int document,
    int page,
    double x,
    double y,
    double width,
    double height,
    boolean required,
    boolean everyPage,
    String label,
    String group,
    List<String> choices) {
  Field givenTo(int place) {
    return new Field(
        key, type, place, document, page, x, y, width, height, required, everyPage, label, group,
        choices);
  }

  Field movedTo(int newDocument, int newPage, Place place) {
    return new Field(
        key,
        type,
        recipient,
        newDocument,
        newPage,
        place.x(),
        place.y(),
        place.width(),
        place.height(),
        required,
        everyPage,
        label,
        group,
        choices);
  }

  Place on(int pageOfFile) {
    return new Place(pageOfFile, x, y, width, height);
  }

  public boolean excludes(Field other) {
    return type == FieldType.RADIO
        && other.type == type
        && recipient == other.recipient
        && group.equals(other.group);
  }

  public Mark mark(Place place, String value) {
    return new Mark(
        switch (type) {
          case SIGNATURE, INITIALS -> Mark.Kind.SIGNATURE;
          case CHECKBOX -> Mark.Kind.CHECK;
          case RADIO -> Mark.Kind.DOT;
          default -> Mark.Kind.TEXT;
        },
        place,
        value);
  }
}
