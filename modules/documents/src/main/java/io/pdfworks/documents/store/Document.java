package io.pdfworks.documents.store;

import static java.util.Objects.requireNonNull;

import io.pdfworks.documents.DocumentView;
import io.pdfworks.documents.blob.StoredBlob;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Row;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Settings;
import jakarta.persistence.CascadeType;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.EnumeratedValue;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OneToOne;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A file's row. It decides whether the file may be read, and when it may be shredded. */
@Entity
@Table(name = "documents")
@DynamicUpdate
public class Document extends Row {
  public enum Status {
    ACTIVE,
    EXPIRED,
    DELETED;

    @EnumeratedValue final String stored = name().toLowerCase(Locale.ROOT);
  }

  @Column private UUID ownerId;
  private @Nullable UUID jobId;

  @Convert(converter = SealedText.class)
  private @Nullable String filename;

  @Convert(converter = SealedText.class)
  private @Nullable String sha256;

  private String mimeType;
  private @Nullable Integer pageCount;
  private long sizeBytes;

  @Enumerated(EnumType.STRING)
  private Status status = Status.ACTIVE;

  @Column private @Nullable Instant deletedAt;

  @OneToOne(mappedBy = "document", cascade = CascadeType.ALL, orphanRemoval = true)
  private @Nullable DocumentBlob blob;

  @ElementCollection
  @CollectionTable(name = "document_holds", joinColumns = @JoinColumn(name = "document_id"))
  @Column(name = "holder_id", nullable = false)
  private Set<UUID> holders = new HashSet<>();

  @SuppressWarnings("NullAway.Init")
  protected Document() {}

  /** A job's result, or with no {@code jobId} an upload. */
  public Document(
      UUID id,
      UUID owner,
      @Nullable UUID jobId,
      NewDocument file,
      Settings.Retention retention,
      Instant now) {
    super(id, now);
    this.ownerId = owner;
    this.jobId = jobId;
    this.filename = file.filename();
    this.sha256 = file.sha256();
    this.mimeType = file.mediaType();
    this.pageCount = file.pageCount();
    this.sizeBytes = file.sizeBytes();
    this.blob = new DocumentBlob(this, file.blob(), now.plus(retention.afterUpload()));
    if (jobId != null) {
      keepAfterJob(retention, now);
    }
  }

  /** Refuses from the moment that retention ends, not from the janitor's next round. */
  public void requireReadable(Instant now) {
    if (status == Status.DELETED) {
      throw IdKind.DOCUMENT.notFound();
    }
    if (status == Status.EXPIRED || isDue(now)) {
      throw new ApiException(
          ErrorCode.DOCUMENT_EXPIRED,
          "%s was shredded when its retention ran out. Upload the file or run its job again."
              .formatted(IdKind.DOCUMENT.format(getId())));
    }
  }

  public boolean isReadable(Instant now) {
    return status == Status.ACTIVE && !isDue(now);
  }

  public void hold(UUID holder, Instant now) {
    requireReadable(now);
    holders.add(holder);
  }

  public void release(UUID holder, Settings.Retention retention, Instant now) {
    if (holders.remove(holder)) {
      keepAfterJob(retention, now);
    }
  }

  public boolean canBeShredded() {
    return blob != null && holders.isEmpty();
  }

  public boolean isDue(Instant now) {
    return blob != null && !now.isBefore(blob.expiresAt()) && holders.isEmpty();
  }

  /** Forgets the key, and all that could identify the file. */
  void shred(Status reason, Instant now) {
    if (!canBeShredded()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "A live job, an envelope or a template uses this document. End or delete that first.");
    }
    status = reason;
    deletedAt = now;
    blob = null;
    filename = null;
    sha256 = null;
  }

  public StoredBlob blob() {
    return requireNonNull(blob, "shredded").stored();
  }

  public DocumentView view() {
    return new DocumentView(
        IdKind.DOCUMENT.format(getId()),
        requireNonNull(filename),
        mimeType,
        sizeBytes,
        requireNonNull(sha256),
        pageCount,
        jobId == null ? null : IdKind.JOB.format(jobId),
        createdAt(),
        requireNonNull(blob).expiresAt(),
        !holders.isEmpty());
  }

  private void keepAfterJob(Settings.Retention retention, Instant now) {
    Instant afterJob = now.plus(retention.afterJob());
    Instant latest = createdAt().plus(retention.afterUpload());
    requireNonNull(blob).expireAt(afterJob.isBefore(latest) ? afterJob : latest);
  }
}
