package io.pdfworks.esign.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.esign.model.Occurrence.Deed;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Row;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderBy;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/**
 * A signature request. Callers hold the row's lock, so its rules hold whoever comes at once.
 *
 * <pre>
 * draft → sent → in_progress → completed
 *   └──────┴─────────┴───────→ declined | voided | expired
 * </pre>
 */
@Entity
@Table(name = "envelopes")
@DynamicUpdate
public class Envelope extends Row {
  /** Whoever was invited more lately than this is spared a timed reminder. */
  private static final Duration QUIET = Duration.ofDays(1);

  private UUID ownerId;
  private UUID createdBy;
  private boolean isTest;

  @Enumerated(EnumType.STRING)
  private Status status = Status.DRAFT;

  @Convert(converter = Terms.Sealed.class)
  @Mutability(Immutability.class)
  private Terms terms;

  @Convert(converter = Packet.Sealed.class)
  @Mutability(Immutability.class)
  private Packet packet;

  @Convert(converter = Layout.Sealed.class)
  @Mutability(Immutability.class)
  private Layout layout;

  @OneToMany(cascade = CascadeType.ALL, orphanRemoval = true)
  @JoinColumn(name = "envelope_id", nullable = false, updatable = false)
  @OrderBy("place, id")
  private List<Recipient> recipients = new ArrayList<>();

  @Embedded private Timetable timetable;
  private @Nullable Instant sealAt;
  private int sealAttempts;
  private @Nullable UUID sealedDocumentId;
  @Column private @Nullable Instant deletedAt;

  @Transient private final List<Occurrence> news = new ArrayList<>();

  @SuppressWarnings("NullAway.Init")
  protected Envelope() {}

  public Envelope(
      Caller caller, Terms terms, Packet packet, List<Party> parties, Layout layout, Instant now) {
    super(IdKind.newUuid(), now);
    this.ownerId = caller.ownerId();
    this.createdBy = caller.user();
    this.isTest = caller.testMode();
    this.terms = terms;
    this.packet = packet;
    this.layout = layout;
    this.timetable = new Timetable(now);
    enlist(parties, now);
    note(
        Deed.ENVELOPE_CREATED,
        null,
        Map.of(
            "envelopeId",
            IdKind.ENVELOPE.format(getId()),
            "isTest",
            isTest,
            "sourceSha256",
            packet.parts().stream().map(Packet.Part::sha256).toList()));
  }

  /**
   * Fields follow their address to its new place, or stay with a place whose address was replaced.
   */
  public void address(List<Party> parties, Instant now) {
    requireDraft();
    List<Party> former = parties();
    layout =
        layout.reassigned(place -> {
          if (place < 1 || place > former.size()) {
            return place;
          }
          int moved = Party.placeOf(former.get(place - 1).email(), parties);
          boolean isReplaced =
              place <= parties.size() && Party.placeOf(parties.get(place - 1).email(), former) == 0;
          return moved == 0 && isReplaced ? place : moved;
        });
    enlist(parties, now);
  }

  public void revise(Terms newTerms, Layout newLayout, @Nullable Instant expiry, Instant now) {
    requireDraft();
    terms = newTerms;
    layout = newLayout;
    if (expiry != null) {
      timetable.expireAt(expiry, now);
    }
  }

  public List<Obstacle> obstacles() {
    return status == Status.DRAFT ? layout.obstacles(parties(), packet) : List.of();
  }

  public void send(Terms.Sender sender, Instant now) {
    requireDraft();
    Obstacle.requireNone(obstacles());
    timetable.send(now);
    terms = terms.from(sender);
    status = Status.SENT;
    List<Map<String, Object>> listed =
        recipients.stream()
            .map(one ->
                Map.<String, Object>of(
                    "name",
                    one.party().name(),
                    "email",
                    one.party().email(),
                    "role",
                    one.party().role().wireName(),
                    "routingOrder",
                    one.order()))
            .toList();
    note(
        Deed.ENVELOPE_SENT,
        null,
        Map.of(
            "title",
            terms.title(),
            "routing",
            terms.routing().wireName(),
            "expiresAt",
            String.valueOf(timetable.expiresAt()),
            "recipients",
            listed));
    inviteThoseInTurn(now);
  }

  public void remind(Instant now) {
    requireOut(now);
    timetable.remindByHand(now);
    inTurn().forEach(recipient -> mail(Deed.SIGNER_REMINDED, recipient, now));
  }

  public Recipient correct(
      UUID recipientId, @Nullable String name, @Nullable String email, Instant now) {
    requireOut(now);
    Recipient recipient =
        recipients.stream()
            .filter(one -> one.getId().equals(recipientId))
            .findFirst()
            .orElseThrow(IdKind.RECIPIENT::notFound);
    Party former = recipient.party();
    if (recipient.finishedAt() != null) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, former.name() + " has finished, and can no longer be changed.");
    }
    recipient.correct(
        requireNonNullElse(name, former.name()), requireNonNullElse(email, former.email()));
    Party.checked(parties(), "recipients");
    note(
        Deed.SIGNER_CORRECTED,
        recipient,
        Map.of("formerName", former.name(), "formerEmail", former.email()));
    inviteThoseInTurn(now);
    return recipient;
  }

  public void cancel(String reason, Instant now) {
    if (status != Status.DRAFT) {
      requireOut(now);
    }
    end(Status.VOIDED, Deed.ENVELOPE_VOIDED, Map.of("reason", reason), now);
  }

  /** Refuses unless the link's holder may act now. */
  public Turn admit(String link, Instant now) {
    Recipient recipient = holderOf(link, now);
    if (!recipient.isAwaited()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "You have finished. There is nothing more to do.");
    }
    if (!isTurnOf(recipient)) {
      throw new ApiException(
          ErrorCode.NOT_YOUR_TURN,
          "Someone before you has yet to finish. You will get a mail when it is your turn.");
    }
    return new Turn(this, recipient, now);
  }

  public Recipient holderOf(String link, Instant now) {
    Recipient recipient =
        recipients.stream()
            .filter(one -> one.owns(link))
            .findFirst()
            .orElseThrow(Envelope::deadLink);
    requireOut(now);
    return recipient;
  }

  public static ApiException deadLink() {
    return new ApiException(
        ErrorCode.NOT_FOUND,
        "This link is not valid, or no longer. Use the newest mail, or ask the sender.");
  }

  public boolean isTurnOf(Recipient recipient) {
    return recipient.isAwaited()
        && (terms.routing() == Routing.PARALLEL
            || recipients.stream()
                .noneMatch(other -> other.isAwaited() && other.turn() < recipient.turn()));
  }

  void begin() {
    status = Status.IN_PROGRESS;
  }

  void addDelegate(Recipient delegate) {
    recipients.add(delegate);
  }

  /** Once someone has signed or delegated: to the next in turn, or to the seal. */
  void passOn(Instant now) {
    inviteThoseInTurn(now);
    if (recipients.stream().noneMatch(Recipient::isAwaited)) {
      sealAt = now;
    }
  }

  /** Empty where the address has been corrected since. An ended trail takes no more events. */
  public Optional<Recipient> bounce(UUID recipientId, String address) {
    Optional<Recipient> found =
        recipients.stream()
            .filter(one ->
                one.getId().equals(recipientId)
                    && one.party().email().equals(address)
                    && one.status() != Standing.BOUNCED)
            .findFirst();
    if (found.isPresent() && status.isOut() && found.get().status() == Standing.NOTIFIED) {
      found.get().reach(Standing.BOUNCED);
      note(Deed.SIGNER_BOUNCED, found.get(), Map.of());
    }
    return found;
  }

  /** For one that has not ended, when its timetable is due. */
  public void keepTime(Instant now) {
    if (timetable.isLate(now)) {
      end(Status.EXPIRED, Deed.ENVELOPE_EXPIRED, Map.of(), now);
      return;
    }
    timetable.passReminders(now);
    inTurn().stream()
        .filter(one ->
            one.status() != Standing.BOUNCED
                && requireNonNull(one.notifiedAt()).plus(QUIET).isBefore(now))
        .forEach(one -> mail(Deed.SIGNER_REMINDED, one, now));
  }

  public int sealAttempts() {
    return sealAttempts;
  }

  /** Two seconds, then twice as long each time, up to some minutes. It never gives up. */
  public void sealLater(Instant now) {
    sealAt = sealAt == null ? null : now.plusSeconds(2L << Math.min(sealAttempts++, 8));
  }

  public void complete(UUID sealedDocument, Map<String, Object> ofSeal, Instant now) {
    sealedDocumentId = sealedDocument;
    end(Status.COMPLETED, Deed.ENVELOPE_COMPLETED, ofSeal, now);
  }

  /** Ends it whatever its state, and hides it from its owner. */
  public void abandon(String reason, Instant now) {
    if (timetable.endedAt() == null) {
      end(Status.VOIDED, Deed.ENVELOPE_VOIDED, Map.of("reason", reason), now);
    }
    deletedAt = now;
  }

  /** Forgets all but what the trail holds too, and gives the documents that it has kept. */
  public List<UUID> shred(Instant now) {
    List<UUID> documents =
        Stream.concat(packet.documents().stream(), Stream.ofNullable(sealedDocumentId)).toList();
    timetable.shred(now);
    packet = packet.shredded();
    layout = Layout.EMPTY;
    terms = new Terms(terms.title(), "", terms.routing(), terms.allowDelegation(), terms.sender());
    recipients.forEach(Recipient::lockOut);
    return documents;
  }

  public UUID owner() {
    return ownerId;
  }

  public UUID maker() {
    return createdBy;
  }

  public boolean isTest() {
    return isTest;
  }

  public Status status() {
    return status;
  }

  public Terms terms() {
    return terms;
  }

  public Packet packet() {
    return packet;
  }

  public Layout layout() {
    return layout;
  }

  public Timetable timetable() {
    return timetable;
  }

  public @Nullable UUID sealedDocument() {
    return sealedDocumentId;
  }

  public UUID presentedFile() {
    if (timetable.isShredded()) {
      throw new ApiException(
          ErrorCode.DOCUMENT_EXPIRED,
          "This request’s files have been shredded. Its audit trail remains.");
    }
    return packet.file();
  }

  public UUID sealedFile() {
    if (sealedDocumentId == null) {
      throw refusal(
          (sealAt == null ? status.story() : "is being sealed") + ", so it has no sealed file");
    }
    presentedFile();
    return sealedDocumentId;
  }

  /** For the workspace's audit log. */
  public String describe() {
    return terms.title() + " (" + IdKind.ENVELOPE.format(getId()) + ")";
  }

  /** With those who delegated. */
  public List<Recipient> recipients() {
    return recipients.stream().sorted(Comparator.comparingInt(Recipient::place)).toList();
  }

  /** One for each place. */
  public List<Recipient> currentRecipients() {
    return recipients().stream().filter(one -> one.status() != Standing.DELEGATED).toList();
  }

  public List<Party> parties() {
    return currentRecipients().stream().map(Recipient::party).toList();
  }

  /** Those since this was last called. */
  public List<Occurrence> takeNews() {
    List<Occurrence> taken = List.copyOf(news);
    news.clear();
    return taken;
  }

  private void enlist(List<Party> parties, Instant now) {
    recipients.clear();
    Party.checked(parties, "recipients")
        .forEach(party -> recipients.add(new Recipient(recipients.size() + 1, party, now)));
  }

  private List<Recipient> inTurn() {
    return recipients.stream().filter(this::isTurnOf).toList();
  }

  /** A test key's caller gets every link at once, and so can try what comes out of turn. */
  private void inviteThoseInTurn(Instant now) {
    if (isTest) {
      recipients.stream()
          .filter(one -> one.isAwaited() && one.testLink() == null)
          .forEach(one -> one.newLink(true));
    }
    inTurn().stream()
        .filter(one -> one.notifiedAt() == null)
        .forEach(one -> mail(Deed.SIGNER_NOTIFIED, one, now));
  }

  private void mail(Deed type, Recipient recipient, Instant now) {
    recipient.notice(now);
    news.add(new Occurrence(type, recipient, Map.of(), isTest ? null : recipient.newLink(false)));
  }

  void end(Status how, Deed type, Map<String, Object> data, Instant now) {
    status = how;
    sealAt = null;
    timetable.end(now);
    note(type, null, data);
  }

  void note(Deed type, @Nullable Recipient about, Map<String, Object> data) {
    news.add(new Occurrence(type, about, data, null));
  }

  private void requireDraft() {
    if (status != Status.DRAFT) {
      throw refusal(status.story() + ", and can no longer be changed or sent");
    }
  }

  /** It refuses from the moment of expiry, not from the timekeeper's next round. */
  private void requireOut(Instant now) {
    if (sealAt != null) {
      throw refusal("has been signed by everyone, and is being sealed");
    }
    if (!status.isOut() || timetable.isLate(now)) {
      throw refusal((status.isOut() ? Status.EXPIRED : status).story());
    }
  }

  private static ApiException refusal(String predicate) {
    return new ApiException(ErrorCode.INVALID_STATE, "This request " + predicate + ".");
  }
}
