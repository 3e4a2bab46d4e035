package io.pdfworks.jobs.work;

import io.pdfworks.documents.Documents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.Lane;
import io.pdfworks.jobs.state.Job;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.jobs.state.Lease;
import io.pdfworks.jobs.state.Ledger;
import io.pdfworks.jobs.state.QueueNames;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Settings;
import io.pdfworks.platform.Trace;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * A worker's dealings with the database. Each is one transaction, and does nothing unless the lease
 * is still the job's own: that is why a job ends exactly once.
 */
@Service
@Transactional
class Leases {
  private final JobRepository jobs;
  private final Ledger ledger;
  private final Documents documents;
  private final Settings.Work rules;
  private final Clock clock;

  Leases(JobRepository jobs, Ledger ledger, Documents documents, Settings settings, Clock clock) {
    this.jobs = jobs;
    this.ledger = ledger;
    this.documents = documents;
    this.rules = settings.work();
    this.clock = clock;
  }

  /** Starts the job whose turn it is in the first of these lanes that has one. */
  Optional<Lease> claimNext(Workload queue, List<Lane> lanes) {
    Instant now = clock.instant();
    for (Lane lane : lanes) {
      Optional<Job> next = jobs.lockNext(QueueNames.of(queue), lane.stored(), now);
      if (next.isPresent()) {
        Optional<Lease> lease = next.get().start(rules, now);
        ledger.record(next.get());
        return lease;
      }
    }
    return Optional.empty();
  }

  /** False if the worker should stop: the job was canceled, ran out of time or was taken away. */
  boolean renew(Lease lease, int percent, @Nullable String stage) {
    return under(lease, (job, now) -> job.renew(percent, stage, rules, now));
  }

  void succeed(Lease lease, Harvest harvest, List<Warning> warnings, Job.Tally tally) {
    under(
        lease,
        (job, now) -> {
          job.note(tally);
          job.succeed(keep(job, harvest.output()), warnings, now);
          harvest
              .artifacts()
              .forEach(made -> job.addArtifact(made.kind(), keep(job, made.draft())));
        });
  }

  void fail(Lease lease, Problem problem) {
    Trace.fail(problem.code().wireName());
    under(lease, (job, now) -> job.fail(problem, now));
  }

  void retry(Lease lease, Problem problem) {
    Trace.fail(problem.code().wireName());
    under(lease, (job, now) -> job.retry(problem, rules, now));
  }

  void handBack(Lease lease) {
    under(lease, (job, now) -> job.handBack(rules, now));
  }

  /** Settles one job whose worker went silent or whose time is up. False if there is none. */
  boolean settleOverdue() {
    Instant now = clock.instant();
    Optional<Job> overdue = jobs.lockOverdue(now);
    overdue.ifPresent(job -> {
      job.recoverIfAbandoned(rules, now); // first: time spent with the server down is not the job's
      job.expireIfLate(now);
      ledger.record(job);
    });
    return overdue.isPresent();
  }

  private UUID keep(Job job, Draft made) {
    return documents.keepResult(job.owner(), job.getId(), made);
  }

  private boolean under(Lease lease, BiConsumer<Job, Instant> change) {
    Job job = jobs.lockAny(lease.jobId()).orElse(null);
    if (job == null || !job.isHeldUnder(lease)) {
      return false;
    }
    Instant now = clock.instant();
    job.expireIfLate(now);
    boolean inTime = job.isHeldUnder(lease);
    if (inTime) {
      change.accept(job, now);
    }
    ledger.record(job);
    return inTime;
  }
}
