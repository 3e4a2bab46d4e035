package io.pdfworks.esign.model;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Place;
import io.pdfworks.engine.paperwork.Sheet;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import jakarta.persistence.Converter;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * An envelope's or a template's documents, and the one PDF that signers see of them.
 *
 * @param file that PDF: the upload itself, where nothing had to be done to it
 * @param warnings of making it
 */
public record Packet(
    List<Part> parts, UUID file, String sha256, List<Sheet> sheets, List<Warning> warnings) {
  public record Part(UUID document, String filename, String sha256, int pageCount) {}

  @Converter
  static class Sealed extends SealedJson<Packet> {
    Sealed(MasterKey masterKey) {
      super(masterKey, Packet.class);
    }
  }

  public List<UUID> documents() {
    return Stream.concat(parts.stream().map(Part::document), Stream.of(file)).distinct().toList();
  }

  public Optional<Sheet> sheetOf(int document, int page) {
    if (document > parts.size() || page > parts.get(document - 1).pageCount()) {
      return Optional.empty();
    }
    return Optional.of(
        sheets.get(parts.stream().limit(document - 1L).mapToInt(Part::pageCount).sum() + page - 1));
  }

  /** In the one PDF. Empty for a field that lies off its page. */
  public List<Place> placesOf(Field field) {
    Sheet own = sheetOf(field.document(), field.page()).orElse(null);
    if (own == null || !field.on(own.visible().page()).liesWithin(own.visible())) {
      return List.of();
    }
    Place place = field.on(own.visible().page());
    return field.everyPage()
        ? sheets.stream().map(sheet -> sheet.like(place, own, true)).toList()
        : List.of(place);
  }

  /** Takes a place in the one PDF. */
  Field put(Field field, Place place) {
    int document = 1;
    int page = place.page();
    while (page > parts.get(document - 1).pageCount()) {
      page -= parts.get(document++ - 1).pageCount();
    }
    return field.movedTo(document, page, place);
  }

  /**
   * Keeps a field's displayed place. One whose page is missing here stays as it is, and so is
   * refused.
   */
  Field adopt(Field field, Packet former) {
    Optional<Sheet> was = former.sheetOf(field.document(), field.page());
    Optional<Sheet> is =
        sheetOf(field.document(), field.page())
            .or(() -> field.everyPage() ? sheetOf(1, 1) : Optional.empty());
    return was.isEmpty() || is.isEmpty()
        ? field
        : put(field, is.get().like(field.on(1), was.get(), field.everyPage()));
  }

  /** With nothing that names or describes a file but its hash. */
  Packet shredded() {
    return new Packet(List.of(), file, sha256, List.of(), List.of());
  }
}
