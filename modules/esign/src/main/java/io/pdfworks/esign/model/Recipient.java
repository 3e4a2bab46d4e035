package io.pdfworks.esign.model;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Row;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Secrets;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** One person's part in an envelope, which decides what they may do and when. */
@Entity
@Table(name = "envelope_recipients")
@DynamicUpdate
public class Recipient extends Row {
  private static final int MOST_CORRECTIONS = 5;

  private int place;

  @Convert(converter = SealedText.class)
  private String name;

  @Convert(converter = SealedText.class)
  private String email;

  @Enumerated(EnumType.STRING)
  private Role role;

  private @Nullable Integer routingOrder;

  @Enumerated(EnumType.STRING)
  private Standing status = Standing.PENDING;

  private int corrections;
  private @Nullable Instant notifiedAt;
  private @Nullable Instant viewedAt;
  private @Nullable Instant consentedAt;
  private @Nullable Instant paperAskedAt;
  private @Nullable Instant finishedAt;

  @Convert(converter = SealedText.class)
  private @Nullable String testLink;

  @Embedded private Access access = new Access();

  @ElementCollection
  @CollectionTable(name = "envelope_links", joinColumns = @JoinColumn(name = "recipient_id"))
  @Column(name = "token_hash", nullable = false)
  private Set<String> linkHashes = new HashSet<>();

  @SuppressWarnings("NullAway.Init")
  protected Recipient() {}

  Recipient(int place, Party party, Instant now) {
    super(IdKind.newUuid(), now);
    this.place = place;
    this.name = party.name();
    this.email = party.email();
    this.role = party.role();
    this.routingOrder = party.routingOrder();
  }

  public Party party() {
    return new Party(name, email, role, routingOrder);
  }

  public int place() {
    return place;
  }

  public Standing status() {
    return status;
  }

  public Access access() {
    return access;
  }

  public int order() {
    return requireNonNullElse(routingOrder, place);
  }

  public @Nullable Instant notifiedAt() {
    return notifiedAt;
  }

  public @Nullable Instant finishedAt() {
    return finishedAt;
  }

  public @Nullable String testLink() {
    return testLink;
  }

  public boolean hasConsented() {
    return consentedAt != null;
  }

  public boolean hasAskedForPaper() {
    return paperAskedAt != null;
  }

  public boolean isAwaited() {
    return role != Role.CC && finishedAt == null;
  }

  /** Only those whose numbers were set equal share one. */
  long turn() {
    return order() * (Party.MOST + 1L) + (routingOrder == null ? place : 0);
  }

  boolean owns(String link) {
    return linkHashes.contains(Secrets.hash(link));
  }

  /** Earlier links go on working. */
  String newLink(boolean isTest) {
    String link = Secrets.newToken();
    linkHashes.add(Secrets.hash(link));
    testLink = isTest ? link : null;
    return link;
  }

  void notice(Instant now) {
    notifiedAt = now;
    access.allowMoreCodes();
    reach(Standing.NOTIFIED);
  }

  /** Each of these three says whether it is the first time. */
  boolean view(Instant now) {
    boolean isFirst = viewedAt == null;
    viewedAt = requireNonNullElse(viewedAt, now);
    reach(Standing.VIEWED);
    return isFirst;
  }

  boolean consent(Instant now) {
    boolean isFirst = consentedAt == null;
    consentedAt = requireNonNullElse(consentedAt, now);
    reach(Standing.CONSENTED);
    return isFirst;
  }

  boolean askForPaper(Instant now) {
    boolean isFirst = paperAskedAt == null;
    paperAskedAt = requireNonNullElse(paperAskedAt, now);
    return isFirst;
  }

  void reach(Standing further) {
    status = further.compareTo(status) > 0 ? further : status;
  }

  void finish(Standing how, Instant now) {
    status = how;
    finishedAt = now;
  }

  /** It may now be another person, so nothing of the former one stays. */
  void correct(String newName, String newEmail) {
    if (++corrections > MOST_CORRECTIONS) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "A recipient can be corrected five times. Void the envelope, and send a new one.");
    }
    name = newName;
    email = newEmail;
    status = Standing.PENDING;
    notifiedAt = null;
    viewedAt = null;
    consentedAt = null;
    paperAskedAt = null;
    lockOut();
  }

  void lockOut() {
    linkHashes.clear();
    testLink = null;
    access = new Access();
  }
}
