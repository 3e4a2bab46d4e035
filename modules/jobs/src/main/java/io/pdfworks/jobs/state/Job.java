package io.pdfworks.jobs.state;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.engine.Warning;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.JobEnded;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.JobState;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.ApiError;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Row;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Settings;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderBy;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Mutability;
import org.hibernate.type.descriptor.java.Immutability;
import org.jspecify.annotations.Nullable;

/**
 * The state machine. Callers hold the row's lock, so each change is a compare-and-set.
 *
 * <pre>
 * queued ⇄ running → succeeded | failed
 *    └────────┴────→ canceled | expired
 * </pre>
 */
@Entity
@Table(name = "jobs")
@DynamicUpdate
public class Job extends Row {
  static final int MAX_ATTEMPTS = 3;

  /** The first stage and the last. A tool names those between. */
  private static final String UPLOADED = "uploaded";

  private static final String COMPLETED = "completed";

  @Embeddable
  record Artifact(String kind, @Nullable UUID documentId) {
    JobView.Artifact view() {
      return new JobView.Artifact(
          kind, documentId == null ? null : IdKind.DOCUMENT.format(documentId));
    }
  }

  /** What a run counted besides making its result. */
  public record Tally(int ocrPages, int pagesNumbered) {}

  private UUID ownerId;
  private @Nullable UUID batchId;
  private boolean hasCallback;
  private int pagesNumbered;
  private @Nullable UUID apiKeyId;
  private @Nullable UUID createdBy;
  private boolean isTest;
  private String correlationId;
  private @Nullable String traceParent;
  private String tool;
  @Embedded private Place place;
  private List<UUID> inputDocumentIds;
  private @Nullable Instant deterministicTimestamp;

  /**
   * One item while the job is live, or can be retried. As a collection, it is loaded only when a
   * worker starts.
   */
  @ElementCollection
  @CollectionTable(name = "job_options", joinColumns = @JoinColumn(name = "job_id"))
  @Convert(converter = SealedText.class)
  private List<String> options = new ArrayList<>();

  @Enumerated(EnumType.STRING)
  private JobState state = JobState.QUEUED;

  private int progress;
  private @Nullable String stage;
  private int attempts;
  private Instant availableAt;
  private @Nullable UUID leaseId;
  private @Nullable Instant leaseExpiresAt;

  private @Nullable UUID outputDocumentId;
  @Embedded private @Nullable Failure failure;

  @Convert(converter = SealedWarnings.class)
  @Mutability(Immutability.class)
  private List<Warning> warnings = List.of();

  @ElementCollection
  @CollectionTable(name = "job_artifacts", joinColumns = @JoinColumn(name = "job_id"))
  @OrderBy("kind, documentId")
  private List<Artifact> artifacts = new ArrayList<>();

  private @Nullable Instant startedAt;
  private @Nullable Instant finishedAt;
  private Instant expiresAt;
  @Column private @Nullable Instant purgedAt;
  @Column private @Nullable Instant deletedAt;

  private int eventCount;
  @Transient private int ocrPages;
  @Transient private final List<JobEvent> newEvents = new ArrayList<>();

  @SuppressWarnings("NullAway.Init")
  protected Job() {}

  public Job(
      UUID id,
      Caller caller,
      JobOrder order,
      Place place,
      List<UUID> inputs,
      Settings.Work rules,
      Instant now) {
    super(id, now);
    this.ownerId = caller.ownerId();
    this.apiKeyId = caller.keyId();
    this.createdBy = caller.userId();
    this.isTest = caller.testMode();
    this.correlationId = order.correlationId();
    this.tool = order.tool();
    this.place = place;
    this.stage = UPLOADED;
    this.options.add(order.options());
    this.deterministicTimestamp = order.deterministicTimestamp();
    this.inputDocumentIds = List.copyOf(inputs);
    this.availableAt = now;
    this.expiresAt = now.plus(rules.queueTimeLimit());
    record(JobEvent.Type.QUEUED, now);
  }

  /** Gives the job to a worker, unless another has it or its time has not come. */
  public Optional<Lease> start(Settings.Work rules, Instant now) {
    if (state != JobState.QUEUED || now.isBefore(availableAt)) {
      return Optional.empty();
    }
    state = JobState.RUNNING;
    attempts++;
    leaseId = IdKind.newUuid();
    leaseExpiresAt = now.plus(rules.lease());
    expiresAt = now.plus(rules.queue(queue()).timeLimit());
    startedAt = requireNonNullElse(startedAt, now);
    record(JobEvent.Type.STARTED, now);
    Instant timestamp = requireNonNullElse(deterministicTimestamp, createdAt());
    return Optional.of(
        new Lease(
            leaseId,
            getId(),
            ownerId,
            tool,
            options.getFirst(),
            inputs(),
            timestamp,
            correlationId,
            traceParent));
  }

  /** False once the job has ended or gone to another worker. */
  public boolean isHeldUnder(Lease lease) {
    return lease.id().equals(leaseId);
  }

  /** The stage is null until the tool has named one. */
  public void renew(int percent, @Nullable String newStage, Settings.Work rules, Instant now) {
    requireRunning();
    leaseExpiresAt = now.plus(rules.lease());
    if (newStage != null && (percent != progress || !newStage.equals(stage))) {
      progress = percent;
      stage = newStage;
      record(JobEvent.Type.PROGRESS, now);
    }
  }

  public void succeed(UUID output, List<Warning> newWarnings, Instant now) {
    requireRunning();
    outputDocumentId = output;
    warnings = List.copyOf(newWarnings);
    progress = 100;
    end(JobState.SUCCEEDED, now);
  }

  /** For the transaction that ends it. */
  public void note(Tally tally) {
    ocrPages = tally.ocrPages();
    pagesNumbered = tally.pagesNumbered();
  }

  public int pagesNumbered() {
    return pagesNumbered;
  }

  public void joinBatch(UUID batch) {
    batchId = batch;
  }

  @Nullable UUID batch() {
    return batchId;
  }

  public void callBack() {
    hasCallback = true;
  }

  boolean hasCallback() {
    return hasCallback;
  }

  int ocrPages() {
    return ocrPages;
  }

  /** Once, and only until the job is purged. */
  public JobOrder takeOrderForRetry() {
    if (!state.isFinal() || options.isEmpty()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "Only a job that the server failed can be retried, once, and only while its files are kept.");
    }
    return new JobOrder(
        tool, options.removeFirst(), deterministicTimestamp, Lane.STANDARD, correlationId);
  }

  public Caller caller() {
    return new Caller(ownerId, apiKeyId, Set.of(), isTest, createdBy);
  }

  public void addArtifact(String kind, UUID document) {
    artifacts.add(new Artifact(kind, document));
  }

  public void fail(Problem problem, Instant now) {
    requireRunning();
    failure = Failure.of(problem);
    end(JobState.FAILED, now);
  }

  /** After a passing fault: another try, or after the last a failure with this problem. */
  public void retry(Problem problem, Settings.Work rules, Instant now) {
    if (attempts < MAX_ATTEMPTS) {
      requeue(now.plus(backOff()), rules, now);
    } else {
      fail(problem, now);
    }
  }

  /**
   * For a worker that is shutting down or has no storage. The job is not at fault, so the try does
   * not count.
   */
  public void handBack(Settings.Work rules, Instant now) {
    requeue(now, rules, now);
    attempts--;
  }

  public void cancel(Instant now) {
    if (state.isFinal()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "The job has ended already (%s), so there is nothing to cancel."
              .formatted(state.wireName()));
    }
    end(JobState.CANCELED, now);
  }

  /** Ends a live job that is past its deadline. */
  public void expireIfLate(Instant now) {
    if (!state.isFinal() && !now.isBefore(expiresAt)) {
      failure =
          Failure.of(
              state == JobState.QUEUED
                  ? JobProblems.WAITED_TOO_LONG
                  : JobProblems.ranTooLong(queue()));
      end(JobState.EXPIRED, now);
    }
  }

  /** Takes the job from a silent worker. That counts as a try: the job may be what killed it. */
  public void recoverIfAbandoned(Settings.Work rules, Instant now) {
    if (leaseExpiresAt != null && !now.isBefore(leaseExpiresAt)) {
      retry(JobProblems.ABANDONED, rules, now);
    }
  }

  void continueTrace(@Nullable String parent) {
    traceParent = parent;
  }

  JobEnded ending() {
    return new JobEnded(
        tool,
        state,
        failure == null ? null : failure.problem().code(),
        startedAt == null || finishedAt == null
            ? Duration.ZERO
            : Duration.between(startedAt, finishedAt));
  }

  void retainUntil(Instant moment) {
    expiresAt = moment;
  }

  /** Erases the messages, which may name files. */
  public void purge(Instant now) {
    options = new ArrayList<>();
    warnings = List.of();
    failure = failure == null ? null : failure.withoutWords();
    purgedAt = now;
  }

  /** Hides an ended job from its owner. The row stays, without anything of the user's. */
  public void delete(Instant now) {
    purge(now);
    deletedAt = now;
  }

  public UUID owner() {
    return ownerId;
  }

  public Workload queue() {
    return place.queue();
  }

  public JobState state() {
    return state;
  }

  public List<UUID> inputs() {
    return List.copyOf(inputDocumentIds);
  }

  /** Its inputs and all that it made. */
  public List<UUID> documents() {
    List<UUID> all = new ArrayList<>(inputDocumentIds);
    Stream.concat(
            Stream.ofNullable(outputDocumentId),
            artifacts.stream().flatMap(a -> Stream.ofNullable(a.documentId())))
        .forEach(all::add);
    return all;
  }

  public JobView view(PublicAddress address) {
    return new JobView(
        IdKind.JOB.format(getId()),
        tool,
        state,
        progress,
        stage,
        outputDocumentId == null ? null : IdKind.DOCUMENT.format(outputDocumentId),
        artifacts.stream().map(Artifact::view).toList(),
        warnings,
        failure == null ? null : ApiError.of(failure.problem(), correlationId, address),
        correlationId,
        createdBy == null ? null : IdKind.USER.format(createdBy),
        createdAt(),
        startedAt,
        finishedAt,
        expiresAt,
        batchId == null ? null : IdKind.BATCH.format(batchId),
        null);
  }

  /** The events since this was last called. */
  List<JobEvent> takeEvents() {
    List<JobEvent> taken = List.copyOf(newEvents);
    newEvents.clear();
    return taken;
  }

  /** About one second, then four. The jitter parts jobs that one fault hit together. */
  private Duration backOff() {
    long millis = 1000L << (2 * (attempts - 1));
    return Duration.ofMillis(ThreadLocalRandom.current().nextLong(millis * 3 / 4, millis * 5 / 4));
  }

  private void requeue(Instant notBefore, Settings.Work rules, Instant now) {
    requireRunning();
    leave(JobState.QUEUED);
    progress = 0;
    availableAt = notBefore;
    expiresAt = notBefore.plus(rules.queueTimeLimit());
    record(JobEvent.Type.RETRIED, now);
  }

  private void end(JobState finalState, Instant now) {
    leave(finalState);
    if (finalState != JobState.EXPIRED && (failure == null || !failure.isTheServers())) {
      options = new ArrayList<>();
    }
    finishedAt = now;
    record(JobEvent.Type.valueOf(finalState.name()), now);
  }

  private void leave(JobState next) {
    state = next;
    stage =
        switch (next) {
          case QUEUED -> UPLOADED;
          case SUCCEEDED -> COMPLETED;
          default -> null;
        };
    leaseId = null;
    leaseExpiresAt = null;
  }

  private void requireRunning() {
    if (state != JobState.RUNNING) {
      throw new IllegalStateException("The job is " + state.wireName());
    }
  }

  private void record(JobEvent.Type type, Instant now) {
    newEvents.add(new JobEvent(getId(), ++eventCount, type, progress, stage, now));
  }
}
