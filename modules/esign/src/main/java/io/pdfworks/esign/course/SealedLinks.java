package io.pdfworks.esign.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.esign.model.Envelope;
import io.pdfworks.platform.MasterKey;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The links by which everyone gets the sealed file, for as long as it is kept. */
@Component
public class SealedLinks {
  private static final String PURPOSE = "sealed file";

  private final MasterKey masterKey;

  SealedLinks(MasterKey masterKey) {
    this.masterKey = masterKey;
  }

  String pathTo(Envelope envelope) {
    return "/v1/sealed/"
        + Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(masterKey.seal(envelope.getId().toString().getBytes(UTF_8), PURPOSE));
  }

  public Optional<UUID> envelopeOf(String token) {
    try {
      return masterKey
          .tryOpen(Base64.getUrlDecoder().decode(token), PURPOSE)
          .map(id -> UUID.fromString(new String(id, UTF_8)));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
