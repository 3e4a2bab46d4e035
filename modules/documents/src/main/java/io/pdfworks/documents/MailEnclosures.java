package io.pdfworks.documents;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Enclosures;
import io.pdfworks.platform.Letter;
import java.io.IOException;
import java.util.Optional;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.stereotype.Component;

@Component
class MailEnclosures implements Enclosures {
  private final Contents contents;

  MailEnclosures(Contents contents) {
    this.contents = contents;
  }

  @Override
  public Optional<Enclosures.File> open(Letter.Enclosure enclosure) throws IOException {
    try (Content content = contents.open(enclosure.owner(), enclosure.document())) {
      return Optional.of(
          new Enclosures.File(
              content.document().filename(),
              content.document().mimeType(),
              new ByteArrayResource(content.bytes().readAllBytes())));
    } catch (ApiException _) {
      return Optional.empty();
    }
  }
}
