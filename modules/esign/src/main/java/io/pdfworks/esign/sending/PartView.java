package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Packet;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;

/** One document of an envelope or a template. */
@Schema(name = "EnvelopeDocument")
public record PartView(@PublicId(IdKind.DOCUMENT) UUID id, String filename, int pageCount) {
  public static List<PartView> allOf(Packet packet) {
    return packet.parts().stream()
        .map(part -> new PartView(part.document(), part.filename(), part.pageCount()))
        .toList();
  }
}
