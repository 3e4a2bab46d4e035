package io.pdfworks.esign.signing;

import io.pdfworks.esign.course.Journal;
import io.pdfworks.esign.course.Letters;
import io.pdfworks.esign.course.SealedLinks;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Turn;
import io.pdfworks.esign.model.Values;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Secrets;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What recipients do. Each step locks the envelope, and asks it whether this one may act now. */
@Service
@Transactional
public class Ceremony {
  private static final int LONGEST_REASON = 1000;

  public record File(UUID owner, UUID document) {}

  private final EnvelopeRepository envelopes;
  private final Journal journal;
  private final Values values;
  private final Entries entries;
  private final Letters letters;
  private final SealedLinks links;
  private final Clock clock;

  Ceremony(
      EnvelopeRepository envelopes,
      Journal journal,
      Values values,
      Entries entries,
      Letters letters,
      SealedLinks links,
      Clock clock) {
    this.envelopes = envelopes;
    this.journal = journal;
    this.values = values;
    this.entries = entries;
    this.letters = letters;
    this.links = links;
    this.clock = clock;
  }

  /** Changes nothing, since mail scanners follow links. */
  @Transactional(readOnly = true)
  public SigningView look(Pass pass) {
    Envelope envelope = idOf(pass).flatMap(envelopes::findById).orElseThrow(Envelope::deadLink);
    Recipient recipient = envelope.holderOf(pass.link(), clock.instant());
    boolean isVerified = recipient.access().admits(pass.signerToken(), clock.instant());
    return SigningView.of(
        envelope, recipient, isVerified, isVerified ? values.of(envelope) : Map.of());
  }

  /** Gives the code only for a test key's envelope. */
  public Optional<String> mailCode(Pass pass) {
    Turn turn = admit(pass);
    String code = turn.recipient().access().newCode(turn.now());
    letters.mailCode(turn.envelope(), turn.recipient(), code);
    return Optional.of(code).filter(_ -> turn.envelope().isTest());
  }

  /** Empty for a wrong code. */
  public Optional<String> verify(Pass pass, String code) {
    Turn turn = admit(pass);
    Optional<String> token = turn.verify(code);
    journal.record(turn.envelope(), Actor.recipient(turn.recipient()));
    return token;
  }

  public File view(Pass pass) {
    take(pass, Turn::view);
    Envelope envelope = lock(pass);
    return new File(envelope.owner(), envelope.presentedFile());
  }

  public SigningView consent(Pass pass, @Nullable String version) {
    Disclosure current = Disclosure.CURRENT;
    if (version != null && !version.equals(current.version())) {
      throw ApiException.invalid(
          "version", "The disclosure has changed. Load the page again, and read the new one.");
    }
    return take(pass, turn -> turn.consent(current.version(), current.sha256()));
  }

  public SigningView askForPaper(Pass pass) {
    return take(pass, Turn::askForPaper);
  }

  public SigningView fill(Pass pass, String key, String given) {
    return take(
        pass,
        turn -> {
          Envelope envelope = turn.envelope();
          Field field = turn.field(key);
          String value = entries.read(given, field, envelope.packet());
          if (values.set(envelope, key, value)) {
            values.erase(
                envelope,
                envelope.layout().fields().stream()
                    .filter(other -> other.excludes(field) && !other.equals(field))
                    .toList());
            turn.noteFilled(field, value.isEmpty());
          }
        });
  }

  /**
   * @param zone in which their day is reckoned
   */
  public SigningView complete(Pass pass, ZoneId zone) {
    return take(
        pass,
        turn -> {
          Set<String> filled = new HashSet<>(values.of(turn.envelope()).keySet());
          for (Field field : turn.fields()) {
            if (field.type().fillsItself() && filled.add(field.key())) {
              values.set(
                  turn.envelope(),
                  field.key(),
                  switch (field.type()) {
                    case NAME -> turn.recipient().party().name();
                    case EMAIL -> turn.recipient().party().email();
                    default -> LocalDate.ofInstant(turn.now(), zone).toString();
                  });
            }
          }
          turn.sign(filled);
        });
  }

  public SigningView decline(Pass pass, @Nullable String reason, boolean withdrawsConsent) {
    return take(
        pass,
        turn -> turn.decline(Fields.text(reason, "reason", LONGEST_REASON), withdrawsConsent));
  }

  public SigningView delegate(
      Pass pass, @Nullable String name, @Nullable String email, @Nullable String reason) {
    return take(
        pass,
        turn -> {
          turn.delegate(
              Fields.name(name),
              Fields.email(email),
              Fields.text(reason, "reason", LONGEST_REASON));
          values.erase(turn.envelope(), turn.fields());
        });
  }

  public File sealedFile(String token) {
    Envelope envelope =
        links.envelopeOf(token).flatMap(envelopes::findById).orElseThrow(Envelope::deadLink);
    return new File(envelope.owner(), envelope.sealedFile());
  }

  private SigningView take(Pass pass, Consumer<Turn> step) {
    Turn turn = admit(pass);
    Envelope envelope = turn.envelope();
    Recipient recipient = turn.recipient();
    if (!recipient.access().admits(pass.signerToken(), turn.now())) {
      throw new ApiException(
          ErrorCode.VERIFICATION_REQUIRED,
          "Enter the code that is mailed to you first. Its signerToken is the bearer token for four hours.");
    }
    step.accept(turn);
    journal.record(envelope, Actor.recipient(recipient));
    return SigningView.of(envelope, recipient, true, values.of(envelope));
  }

  private Turn admit(Pass pass) {
    return lock(pass).admit(pass.link(), clock.instant());
  }

  private Envelope lock(Pass pass) {
    return idOf(pass).flatMap(envelopes::lockAny).orElseThrow(Envelope::deadLink);
  }

  private Optional<UUID> idOf(Pass pass) {
    return envelopes.idByLink(Secrets.hash(pass.link()));
  }
}
