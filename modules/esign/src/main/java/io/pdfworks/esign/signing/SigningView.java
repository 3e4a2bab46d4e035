package io.pdfworks.esign.signing;

import static java.util.Objects.requireNonNull;

import io.pdfworks.engine.paperwork.Place;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.FieldType;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Role;
import io.pdfworks.esign.model.Standing;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.Lowercase;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request, as one recipient sees it. Until they have given a code, it shows nothing of the
 * document.
 */
@Schema(name = "Signing")
public record SigningView(
    String title,
    Terms.Sender sender,
    Step step,
    Role role,
    String name,
    @Schema(description = "Partly hidden until the code is given.") String email,
    String message,
    boolean allowDelegation,
    boolean hasAskedForPaper,
    boolean isTest,
    Instant expiresAt,
    Disclosure disclosure,
    @Schema(description = "Their own, and what those who have signed entered.")
        List<FieldView> fields) {
  @Schema(name = "SigningStep")
  public enum Step implements Lowercase {
    WAIT,
    VERIFY,
    CONSENT,
    FILL,
    DONE
  }

  @Schema(name = "SigningField")
  public record FieldView(
      String key,
      FieldType type,
      boolean isOwn,
      boolean required,
      String label,
      String group,
      List<String> choices,
      @Schema(description = "Pages count through the one PDF.") List<Place> places,
      @Nullable String value) {}

  static SigningView of(
      Envelope envelope, Recipient recipient, boolean isVerified, Map<String, String> values) {
    Terms terms = envelope.terms();
    Party party = recipient.party();
    Step step = stepOf(envelope, recipient, isVerified);
    boolean isIn = step == Step.CONSENT || step == Step.FILL;
    return new SigningView(
        terms.title(),
        terms.sender(),
        step,
        party.role(),
        party.name(),
        isIn ? party.email() : party.email().replaceFirst("(?<=.).*@", "…@"),
        isIn ? terms.message() : "",
        terms.allowDelegation(),
        recipient.hasAskedForPaper(),
        envelope.isTest(),
        requireNonNull(envelope.timetable().expiresAt()),
        Disclosure.CURRENT,
        isIn ? fieldsFor(envelope, recipient, values) : List.of());
  }

  private static Step stepOf(Envelope envelope, Recipient recipient, boolean isVerified) {
    if (!envelope.isTurnOf(recipient)) {
      return recipient.isAwaited() ? Step.WAIT : Step.DONE;
    }
    return !isVerified ? Step.VERIFY : recipient.hasConsented() ? Step.FILL : Step.CONSENT;
  }

  private static List<FieldView> fieldsFor(
      Envelope envelope, Recipient recipient, Map<String, String> values) {
    List<Recipient> all = envelope.currentRecipients();
    List<FieldView> fields = new ArrayList<>();
    for (Field field : envelope.layout().fields()) {
      boolean isOwn = field.recipient() == recipient.place();
      if (isOwn
          || (values.containsKey(field.key())
              && all.get(field.recipient() - 1).status() == Standing.SIGNED)) {
        fields.add(
            new FieldView(
                field.key(),
                field.type(),
                isOwn,
                field.required(),
                field.label(),
                field.group(),
                field.choices(),
                envelope.packet().placesOf(field),
                values.get(field.key())));
      }
    }
    return fields;
  }

  @Override
  public String toString() {
    return "SigningView[" + step + "]";
  }
}
