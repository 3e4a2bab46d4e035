package io.pdfworks.esign.model;

import io.pdfworks.esign.model.Occurrence.Deed;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a recipient may do. Only {@link Envelope#admit} makes one, so nobody acts out of turn. */
public final class Turn {
  private static final int MOST_DELEGATES = 3;

  private final Envelope envelope;
  private final Recipient recipient;
  private final Instant now;

  Turn(Envelope envelope, Recipient recipient, Instant now) {
    this.envelope = envelope;
    this.recipient = recipient;
    this.now = now;
  }

  public Envelope envelope() {
    return envelope;
  }

  public Recipient recipient() {
    return recipient;
  }

  public Instant now() {
    return now;
  }

  public Optional<String> verify(String code) {
    Optional<String> token = recipient.access().trade(code, now);
    token.ifPresent(_ -> note(Deed.SIGNER_VERIFIED, Map.of("method", "email_code")));
    return token;
  }

  public void view() {
    if (recipient.view(now)) {
      note(Deed.SIGNER_VIEWED, Map.of());
    }
  }

  public void consent(String version, String textSha256) {
    if (recipient.consent(now)) {
      envelope.begin();
      note(
          Deed.SIGNER_CONSENTED,
          Map.of("disclosureVersion", version, "disclosureSha256", textSha256));
    }
  }

  public void askForPaper() {
    if (recipient.askForPaper(now)) {
      note(Deed.SIGNER_PAPER_REQUESTED, Map.of());
    }
  }

  public List<Field> fields() {
    return envelope.layout().of(recipient.place());
  }

  /** Another's field is as unknown as one that does not exist. */
  public Field field(String key) {
    requireConsent();
    return envelope
        .layout()
        .find(key)
        .filter(field -> field.recipient() == recipient.place())
        .orElseThrow(
            () -> new ApiException(ErrorCode.NOT_FOUND, "You have no field with that key."));
  }

  /** The trail outlives the files, so it gets no value. */
  public void noteFilled(Field field, boolean isCleared) {
    recipient.reach(Standing.IN_PROGRESS);
    note(
        Deed.FIELD_COMPLETED,
        Map.of("key", field.key(), "fieldType", field.type().wireName(), "isCleared", isCleared));
  }

  public void sign(Set<String> filledKeys) {
    requireConsent();
    List<Field> own = fields();
    for (Field field : own) {
      if (field.required()
          && own.stream()
              .noneMatch(one ->
                  filledKeys.contains(one.key()) && (one.equals(field) || one.excludes(field)))) {
        throw ApiException.invalid(
            field.key(),
            "The field \"%s\" is required. Fill it in first."
                .formatted(field.label().isEmpty() ? field.key() : field.label()));
      }
    }
    recipient.finish(Standing.SIGNED, now);
    note(Deed.SIGNER_SIGNED, Map.of("role", recipient.party().role().wireName()));
    envelope.passOn(now);
  }

  public void decline(String reason, boolean withdrawsConsent) {
    recipient.finish(Standing.DECLINED, now);
    note(Deed.SIGNER_DECLINED, Map.of("reason", reason, "withdrawsConsent", withdrawsConsent));
    envelope.end(
        Status.DECLINED,
        Deed.ENVELOPE_DECLINED,
        Map.of("by", recipient.party().name(), "reason", reason),
        now);
  }

  public void delegate(String name, String email, String reason) {
    if (!envelope.terms().allowDelegation()
        || envelope.recipients().stream().filter(one -> one.place() == recipient.place()).count()
            > MOST_DELEGATES) {
      throw new ApiException(
          ErrorCode.FORBIDDEN,
          "This request cannot be passed on. Ask the sender to change the recipient.");
    }
    if (Party.placeOf(email, envelope.parties()) > 0) {
      throw ApiException.invalid(
          "email", "That address has a part in this request already. Name someone else.");
    }
    recipient.finish(Standing.DELEGATED, now);
    recipient.lockOut();
    Party party = recipient.party();
    envelope.addDelegate(
        new Recipient(
            recipient.place(), new Party(name, email, party.role(), party.routingOrder()), now));
    note(Deed.SIGNER_DELEGATED, Map.of("toName", name, "toEmail", email, "reason", reason));
    envelope.passOn(now);
  }

  private void note(Deed type, Map<String, Object> data) {
    envelope.note(type, recipient, data);
  }

  private void requireConsent() {
    if (!recipient.hasConsented()) {
      throw new ApiException(
          ErrorCode.CONSENT_REQUIRED, "Agree to use electronic records and signatures first.");
    }
  }
}
