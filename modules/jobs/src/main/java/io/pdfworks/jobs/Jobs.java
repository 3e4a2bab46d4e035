package io.pdfworks.jobs;

import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Meter;
import io.pdfworks.documents.Documents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.queue.Places;
import io.pdfworks.jobs.state.Job;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.jobs.state.Ledger;
import io.pdfworks.jobs.state.Place;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The jobs of one owner at a time. Another owner's id is not found. */
@Service
@Transactional
public class Jobs {

  private final JobRepository jobs;
  private final Places places;
  private final Ledger ledger;
  private final Documents documents;
  private final Engine engine;
  private final Meter meter;
  private final Entitlements entitlements;
  private final PublicAddress address;
  private final Settings.Work rules;
  private final Clock clock;
  private final ApplicationEventPublisher listeners;

  Jobs(
      JobRepository jobs,
      Places places,
      Ledger ledger,
      Documents documents,
      Engine engine,
      Meter meter,
      Entitlements entitlements,
      PublicAddress address,
      Settings settings,
      Clock clock,
      ApplicationEventPublisher listeners) {
    this.listeners = listeners;
    this.jobs = jobs;
    this.places = places;
    this.ledger = ledger;
    this.documents = documents;
    this.engine = engine;
    this.meter = meter;
    this.entitlements = entitlements;
    this.address = address;
    this.rules = settings.work();
    this.clock = clock;
  }

  /** Once this has returned, the job will reach a final state whatever befalls the process. */
  public JobView submit(Caller caller, JobOrder order, List<UUID> documentIds) {
    return admit(caller, order, documentIds).view(address);
  }

  /** The URL gets the job's progress and its end. Without a secret, one is made and told once. */
  public JobView submitWithCallback(
      Caller caller, JobOrder order, List<UUID> documentIds, String url, @Nullable String secret) {
    Job job = admit(caller, order, documentIds);
    String signing = secret == null ? Secrets.newSigningSecret() : secret;
    job.callBack();
    listeners.publishEvent(new Happening.Callback(caller.ownerId(), job.getId(), url, signing));
    return job.view(address).telling(secret == null ? signing : null);
  }

  private Job admit(Caller caller, JobOrder order, List<UUID> documentIds) {
    Workload queue = engine.check(order.tool(), order.options(), documentIds.size());
    Place place = places.take(caller.ownerId(), queue, order.lane());
    var job = new Job(IdKind.newUuid(), caller, order, place, documentIds, rules, clock.instant());
    ledger.record(job);
    meter.reserve(
        caller, job.getId()); // last: every path locks rows before it takes the meter's turn
    return job;
  }

  /** Keeps the uploads and makes their job, or does neither. */
  public JobView submitUploads(Caller caller, JobOrder order, List<Draft> uploads) {
    return submit(
        caller,
        order,
        uploads.stream().map(file -> documents.keep(caller.ownerId(), file)).toList());
  }

  /** Refuses, before a caller has sent any file, a job that could not be run or queued. */
  public void requireReadyFor(Caller caller, String tool) {
    places.requireRoom(caller.ownerId(), engine.check(tool));
    meter.quote(caller);
  }

  public JobView get(UUID owner, UUID id) {
    return jobs.find(owner, id).orElseThrow(IdKind.JOB::notFound).view(address);
  }

  /** Newest first, as far back as the plan shows them. */
  public Page<JobView> list(UUID owner, @Nullable String cursor, int limit) {
    return listSince(owner, entitlements.historyStart(owner), IdKind.JOB.before(cursor), limit);
  }

  Page<JobView> listSince(UUID owner, Instant since, UUID before, int limit) {
    List<Job> found = jobs.findNewest(owner, since, before, Limit.of(limit + 1));
    return Page.of(found.stream().map(job -> job.view(address)).toList(), limit, JobView::id);
  }

  public JobView cancel(UUID owner, UUID id) {
    Job job = jobs.lock(owner, id).orElseThrow(IdKind.JOB::notFound);
    job.cancel(clock.instant());
    ledger.record(job);
    return job.view(address);
  }

  /** Cancels the job if it is live, and shreds its documents but for those held elsewhere. */
  public void delete(UUID owner, UUID id) {
    Job job = jobs.lock(owner, id).orElseThrow(IdKind.JOB::notFound);
    if (!job.state().isFinal()) {
      job.cancel(clock.instant());
    }
    job.delete(clock.instant());
    ledger.record(job);
    documents.deleteUnheld(owner, job.documents());
  }
}
