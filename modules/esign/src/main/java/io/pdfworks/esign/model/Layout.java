package io.pdfworks.esign.model;

import io.pdfworks.engine.paperwork.Blank;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import jakarta.persistence.Converter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fields of an envelope or a template. */
public record Layout(List<Field> fields) {
  public static final Layout EMPTY = new Layout(List.of());

  private static final int MOST_FIELDS = 2000;

  /** Every-page fields count once for each page. It bounds the work of sealing. */
  private static final int MOST_PLACES = 20_000;

  @Converter
  static class Sealed extends SealedJson<Layout> {
    Sealed(MasterKey masterKey) {
      super(masterKey, Layout.class);
    }
  }

  public Layout {
    if (fields.size() > MOST_FIELDS) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "fields",
          "There are more than " + MOST_FIELDS + " fields, which is the limit.");
    }
    Set<String> keys = new HashSet<>();
    for (Field field : fields) {
      if (!keys.add(field.key())) {
        throw ApiException.invalid(
            "fields", "Two fields have the key \"%s\". Give each its own.".formatted(field.key()));
      }
    }
  }

  public List<Field> of(int recipient) {
    return fields.stream().filter(field -> field.recipient() == recipient).toList();
  }

  public Optional<Field> find(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }

  public Layout with(Field field) {
    return new Layout(Stream.concat(fields.stream(), Stream.of(field)).toList());
  }

  public Layout with(List<Blank> blanks, Packet packet) {
    Layout all = this;
    for (Blank blank : blanks) {
      FieldType type = FieldType.of(blank.kind(), "fields");
      boolean isRadio = type == FieldType.RADIO;
      String label =
          isRadio
              ? blank.choices().getFirst()
              : blank.label().isEmpty() ? blank.name() : blank.label();
      var field =
          new Field(
              all.freeKey(blank.name().isEmpty() ? type.wireName() : blank.name()),
              type,
              blank.recipient(),
              1,
              1,
              0,
              0,
              1,
              1,
              blank.isRequired(),
              false,
              Wording.shortened(label, 200),
              isRadio ? Wording.shortened(blank.name(), 200) : "",
              isRadio ? List.of() : blank.choices());
      all = all.with(packet.put(field, blank.place()));
    }
    return all;
  }

  public Layout laidOn(Packet packet, Packet former) {
    return new Layout(fields.stream().map(field -> packet.adopt(field, former)).toList());
  }

  Layout reassigned(IntUnaryOperator newPlace) {
    return new Layout(
        fields.stream()
            .map(field -> field.givenTo(newPlace.applyAsInt(field.recipient())))
            .toList());
  }

  /** One that is like the name, fit for a URL, and not taken. */
  public String freeKey(String name) {
    String plain = name.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "");
    String stem =
        plain.isEmpty()
            ? "field"
            : plain.substring(Math.max(0, plain.length() - 50)).replaceFirst("^-", "");
    Set<String> taken = fields.stream().map(Field::key).collect(Collectors.toSet());
    String key = stem;
    for (int number = 2; taken.contains(key); number++) {
      key = stem + "-" + number;
    }
    return key;
  }

  /** What keeps it from being sent to these people. */
  public List<Obstacle> obstacles(List<Party> parties, Packet packet) {
    List<Obstacle> found = new ArrayList<>();
    if (parties.stream().allMatch(party -> party.role() == Role.CC)) {
      found.add(new Obstacle(null, "There is no signer or approver. Add one."));
    }
    for (int place = 1; place <= parties.size(); place++) {
      Party party = parties.get(place - 1);
      if (party.role() == Role.SIGNER && of(place).isEmpty()) {
        found.add(
            new Obstacle(
                null,
                "%s has no field. Give them one, or make them an approver."
                    .formatted(party.name())));
      }
    }
    int places = 0;
    for (Field field : fields) {
      int count = packet.placesOf(field).size();
      places += count;
      if (field.recipient() < 1
          || field.recipient() > parties.size()
          || parties.get(field.recipient() - 1).role() == Role.CC) {
        found.add(
            new Obstacle(
                field.key(),
                "The field \"%s\" is for no signer or approver. Give it to one."
                    .formatted(field.key())));
      } else if (count == 0) {
        found.add(
            new Obstacle(
                field.key(),
                "The field \"%s\" lies off page %d of document %d. Move it onto a page."
                    .formatted(field.key(), field.page(), field.document())));
      }
    }
    if (places > MOST_PLACES) {
      found.add(
          new Obstacle(
              null,
              "With those on every page there are more than "
                  + MOST_PLACES
                  + " fields, which is the limit."));
    }
    return found;
  }
}
