package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.Obstacle;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Standing;
import io.pdfworks.esign.model.Status;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.esign.model.Timetable;
import io.pdfworks.esign.model.Values;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

@Component
class EnvelopeViews {
  private final Values values;
  private final Senders senders;
  private final PublicAddress address;

  EnvelopeViews(Values values, Senders senders, PublicAddress address) {
    this.values = values;
    this.senders = senders;
    this.address = address;
  }

  EnvelopeView of(Envelope envelope) {
    List<Recipient> recipients = envelope.currentRecipients();
    Map<String, String> entered =
        envelope.status() == Status.DRAFT ? Map.of() : values.of(envelope);
    List<FieldView> fields = new ArrayList<>();
    for (Field field : envelope.layout().fields()) {
      Recipient whose =
          recipients.stream()
              .filter(one -> one.place() == field.recipient())
              .findFirst()
              .orElse(null);
      fields.add(
          FieldView.of(
              field,
              whose == null ? null : whose.party().email(),
              whose != null && whose.status() == Standing.SIGNED
                  ? entered.get(field.key())
                  : null));
    }
    return view(envelope, fields, envelope.obstacles());
  }

  EnvelopeView inList(Envelope envelope) {
    return view(envelope, List.of(), List.of());
  }

  private EnvelopeView view(Envelope envelope, List<FieldView> fields, List<Obstacle> obstacles) {
    Terms terms = envelope.terms();
    Timetable times = envelope.timetable();
    boolean willMail = !envelope.isTest() && times.endedAt() == null;
    return new EnvelopeView(
        envelope.getId(),
        envelope.status(),
        terms.title(),
        terms.message(),
        terms.routing(),
        terms.allowDelegation(),
        envelope.isTest(),
        terms.sender(),
        PartView.allOf(envelope.packet()),
        envelope.packet().sha256(),
        envelope.sealedDocument() == null
            ? null
            : IdKind.DOCUMENT.format(envelope.sealedDocument()),
        envelope.recipients().stream().map(this::view).toList(),
        fields,
        obstacles,
        Stream.concat(
                envelope.packet().warnings().stream(),
                willMail ? senders.mailWarnings().stream() : Stream.empty())
            .toList(),
        envelope.createdAt(),
        times.sentAt(),
        times.expiresAt(),
        times.endedAt(),
        times.filesExpireAt());
  }

  private EnvelopeView.RecipientView view(Recipient recipient) {
    Party party = recipient.party();
    return new EnvelopeView.RecipientView(
        recipient.getId(),
        party.name(),
        party.email(),
        party.role(),
        recipient.order(),
        recipient.status(),
        recipient.finishedAt(),
        recipient.testLink() == null ? null : address.url("/sign/" + recipient.testLink()));
  }
}
