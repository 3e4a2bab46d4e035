package io.pdfworks.esign.course;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.documents.Documents;
import io.pdfworks.esign.EnvelopeNews;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.model.Occurrence;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Values;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.esign.trail.Trail;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Stores an envelope's changes together with all that must follow from them. */
@Component
@Transactional(propagation = Propagation.MANDATORY)
public class Journal {
  /** The key, in a completion's data, of the hash that takes the place of the original's. */
  public static final String SEALED_SHA256 = "sealedSha256";

  private final EnvelopeRepository envelopes;
  private final Trail trail;
  private final Values values;
  private final Letters letters;
  private final Documents documents;
  private final Clock clock;
  private final ApplicationEventPublisher listeners;

  Journal(
      EnvelopeRepository envelopes,
      Trail trail,
      Values values,
      Letters letters,
      Documents documents,
      Clock clock,
      ApplicationEventPublisher listeners) {
    this.listeners = listeners;
    this.envelopes = envelopes;
    this.trail = trail;
    this.values = values;
    this.letters = letters;
    this.documents = documents;
    this.clock = clock;
  }

  public void record(Envelope envelope, Actor actor) {
    if (envelope.isNew()) {
      documents.hold(envelope.owner(), envelope.packet().documents(), envelope.getId());
      envelopes.save(envelope);
    }
    envelopes.flush();
    for (Occurrence news : envelope.takeNews()) {
      Map<String, Object> data = new HashMap<>(news.data());
      Recipient about = news.recipient();
      if (about != null) {
        data.putAll(
            Map.of(
                "recipientId",
                IdKind.RECIPIENT.format(about.getId()),
                "name",
                about.party().name(),
                "email",
                about.party().email()));
      }
      String sha256 =
          String.valueOf(
              requireNonNullElse(data.remove(SEALED_SHA256), envelope.packet().sha256()));
      trail.append(
          envelope.getId(),
          news.type().wireName(),
          news.type() == Occurrence.Deed.SIGNER_NOTIFIED ? Actor.SYSTEM : actor,
          sha256,
          data,
          clock.instant());
      letters.tellOf(news, envelope);
      announce(news.type().wireName(), about, envelope);
    }
  }

  private void announce(String type, @Nullable Recipient about, Envelope envelope) {
    if (Happening.TYPES.contains(type) && envelope.timetable().sentAt() != null) {
      UUID sealed = envelope.sealedDocument();
      listeners.publishEvent(
          new Happening(
              envelope.owner(),
              envelope.isTest(),
              type,
              null,
              () ->
                  new EnvelopeNews(
                      envelope.getId(),
                      envelope.status().wireName(),
                      about == null ? null : IdKind.RECIPIENT.format(about.getId()),
                      about == null ? null : about.party().email(),
                      sealed == null ? null : IdKind.DOCUMENT.format(sealed))));
    }
  }

  /** Of an envelope that has ended. A file that a template or another envelope uses stays. */
  public void shred(Envelope envelope) {
    if (!envelope.timetable().isShredded()) {
      values.erase(envelope, envelope.layout().fields());
      List<UUID> kept = envelope.shred(clock.instant());
      documents.release(envelope.owner(), kept, envelope.getId());
      documents.deleteUnheld(envelope.owner(), kept);
    }
  }
}
