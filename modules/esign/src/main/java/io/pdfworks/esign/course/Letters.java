package io.pdfworks.esign.course;

import static java.util.Objects.requireNonNull;

import io.pdfworks.documents.Documents;
import io.pdfworks.esign.model.Access;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.Occurrence;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Role;
import io.pdfworks.esign.model.Standing;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** All mail about envelopes. A test key's envelope sends none. */
@Component
public class Letters {
  private static final long LARGEST_ATTACHMENT = 10L << 20;
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMMM uuuu 'at' HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private final Outbox outbox;
  private final Documents documents;
  private final SealedLinks links;

  Letters(Outbox outbox, Documents documents, SealedLinks links) {
    this.outbox = outbox;
    this.documents = documents;
    this.links = links;
  }

  public void mailCode(Envelope envelope, Recipient recipient, String code) {
    send(
        envelope,
        recipient,
        Letter.of(
            recipient.party().email(),
            "Your code",
            "Your code is " + code + ".",
            "It works for " + Access.CODE_LIFE.toMinutes() + " minutes. Give it to nobody."),
        null);
  }

  void tellOf(Occurrence news, Envelope envelope) {
    if (envelope.isTest() || envelope.timetable().sentAt() == null) {
      return;
    }
    String who = news.recipient() == null ? "" : news.recipient().party().name();
    String reason =
        news.data().get("reason") instanceof String given && !given.isEmpty()
            ? " The reason given: " + given
            : "";
    switch (news.type()) {
      case SIGNER_NOTIFIED -> invite(envelope, news, "Please");
      case SIGNER_REMINDED -> invite(envelope, news, "Reminder to");
      case SIGNER_PAPER_REQUESTED ->
          tellSender(
              envelope,
              "A paper copy is wanted",
              who
                  + " asks for a paper copy, which the disclosure promises at no charge. Please send them one.");
      case SIGNER_DELEGATED ->
          tellSender(
              envelope,
              "Passed on",
              "%s has passed their part on to %s (%s).%s"
                  .formatted(who, news.data().get("toName"), news.data().get("toEmail"), reason));
      case ENVELOPE_DECLINED ->
          tellOfEnd(
              envelope,
              "Declined",
              news.data().get("by") + " has declined, so this request has ended." + reason);
      case ENVELOPE_VOIDED ->
          tellOfEnd(
              envelope,
              "Voided",
              "The sender has voided this request. It can no longer be signed." + reason);
      case ENVELOPE_EXPIRED ->
          tellOfEnd(envelope, "Expired", "This request has expired before everyone had signed.");
      case ENVELOPE_COMPLETED -> deliver(envelope);
      default -> {}
    }
  }

  void tellOfBounce(Envelope envelope, Recipient recipient) {
    String remedy =
        envelope.status().isOut()
            ? "Correct the address, and they are invited again."
            : "Please pass the news on to them.";
    tellSender(
        envelope,
        "Mail was refused",
        "Mail to %s (%s) could not be delivered. %s"
            .formatted(recipient.party().name(), recipient.party().email(), remedy));
  }

  private void invite(Envelope envelope, Occurrence news, String opening) {
    Recipient recipient = requireNonNull(news.recipient());
    Terms terms = envelope.terms();
    String verb = recipient.party().role() == Role.APPROVER ? "approve" : "sign";
    String[] paragraphs =
        Stream.of(
                "%s asks you to %s “%s”.".formatted(terms.sender().describe(), verb, terms.title()),
                terms.message(),
                "You need no account. The link is for you alone, and works until "
                    + DAY.format(requireNonNull(envelope.timetable().expiresAt()))
                    + ".")
            .filter(text -> !text.isEmpty())
            .toArray(String[]::new);
    send(
        envelope,
        recipient,
        Letter.of(recipient.party().email(), opening + " " + verb, paragraphs)
            .admittingBy("Review and " + verb, "/sign/" + news.link()),
        null);
  }

  /** Those whose turn never came have never heard of it. */
  private void tellOfEnd(Envelope envelope, String subject, String news) {
    tellSender(envelope, subject, news);
    envelope.currentRecipients().stream()
        .filter(one ->
            one.notifiedAt() != null
                && one.status() != Standing.BOUNCED
                && !one.party().email().equalsIgnoreCase(envelope.terms().sender().email()))
        .forEach(one -> send(envelope, null, Letter.of(one.party().email(), subject, news), null));
  }

  private void deliver(Envelope envelope) {
    UUID file = requireNonNull(envelope.sealedDocument());
    boolean fits = documents.get(envelope.owner(), file).sizeBytes() <= LARGEST_ATTACHMENT;
    Letter.Enclosure enclosure = fits ? new Letter.Enclosure(envelope.owner(), file) : null;
    Function<String, Letter> letterTo =
        address ->
            Letter.of(
                    address,
                    "Completed",
                    "Everyone has signed “%s”. The sealed file has a Certificate of Completion, and its audit trail inside it."
                        .formatted(envelope.terms().title()),
                    "Keep a copy: the link works until "
                        + DAY.format(requireNonNull(envelope.timetable().filesExpireAt()))
                        + ", when the file is destroyed.")
                .admittingBy("Download the sealed file", links.pathTo(envelope));
    envelope
        .currentRecipients()
        .forEach(one -> send(envelope, one, letterTo.apply(one.party().email()), enclosure));
    String sender = envelope.terms().sender().email();
    if (sender != null && Party.placeOf(sender, envelope.parties()) == 0) {
      send(envelope, null, letterTo.apply(sender), enclosure);
    }
  }

  private void tellSender(Envelope envelope, String subject, String news) {
    String sender = envelope.terms().sender().email();
    if (sender != null) {
      send(
          envelope,
          null,
          Letter.of(sender, subject, news)
              .linkingTo(
                  "See the request", "/envelopes/" + IdKind.ENVELOPE.format(envelope.getId())),
          null);
    }
  }

  /**
   * @param watched whose bounce the sender should hear of
   */
  private void send(
      Envelope envelope,
      @Nullable Recipient watched,
      Letter letter,
      Letter.@Nullable Enclosure enclosure) {
    if (!envelope.isTest()) {
      outbox.send(
          letter.about(
              new Letter.Matter(
                  envelope.terms().title(),
                  envelope.terms().sender().email(),
                  watched == null ? null : watched.getId(),
                  enclosure)));
    }
  }
}
