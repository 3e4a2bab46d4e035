package io.pdfworks.jobs.batch;

import io.pdfworks.billing.Meter;
import io.pdfworks.documents.Documents;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.JobState;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.Lane;
import io.pdfworks.jobs.batch.BatchRows.Batch;
import io.pdfworks.jobs.queue.Places;
import io.pdfworks.jobs.state.Job;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.jobs.state.Ledger;
import io.pdfworks.jobs.state.Place;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Moves a batch on: takes note of the items whose jobs have ended, gives the next ones jobs, and
 * ends it. Only a few are jobs at a time, so a batch fills no queue and costs the same for each
 * item.
 */
@Component
@Transactional(propagation = Propagation.MANDATORY)
class Foreman {
  /** Enough to keep the workers of several nodes busy. */
  private static final int WINDOW = 32;

  private final BatchRows batches;
  private final ItemRows items;
  private final JobRepository jobs;
  private final Ledger ledger;
  private final Places places;
  private final Documents documents;
  private final Meter meter;
  private final ApplicationEventPublisher listeners;
  private final PublicAddress address;
  private final Settings settings;
  private final Clock clock;

  Foreman(
      BatchRows batches,
      ItemRows items,
      JobRepository jobs,
      Ledger ledger,
      Places places,
      Documents documents,
      Meter meter,
      ApplicationEventPublisher listeners,
      PublicAddress address,
      Settings settings,
      Clock clock) {
    this.batches = batches;
    this.items = items;
    this.jobs = jobs;
    this.ledger = ledger;
    this.places = places;
    this.documents = documents;
    this.meter = meter;
    this.listeners = listeners;
    this.address = address;
    this.settings = settings;
    this.clock = clock;
  }

  /** The caller has locked it. */
  void advance(Batch batch) {
    Integer nextNumber = settleEnded(batch);
    BatchView.Counts counts = items.count(batch.id());
    // An item's first Bates number is known only once all before it have succeeded or failed.
    int room =
        (nextNumber == null ? Math.min(WINDOW, Math.ceilDiv(settings.work().queueSize(), 4)) : 1)
            - counts.running();
    if (counts.live() == 0) {
      end(batch, BatchView.State.COMPLETED, counts);
    } else if (room > 0 && counts.queued() > 0) {
      start(batch, items.take(batch.id(), room), nextNumber);
    }
  }

  void cancel(Batch batch) {
    List<Job> live =
        items.jobsOf(batch.id(), false).stream()
            .flatMap(id -> jobs.lockAny(id).stream())
            .filter(job -> !job.state().isFinal())
            .toList();
    for (Job job : live) {
      job.cancel(clock.instant());
      ledger.record(job);
    }
    jobs.flush();
    meter.giveBack(items.cancelQueued(batch.id()).toArray(UUID[]::new));
    settleEnded(batch);
    end(batch, BatchView.State.CANCELED, items.count(batch.id()));
  }

  private void start(Batch batch, List<ItemRows.Due> due, @Nullable Integer firstNumber) {
    BatchOptions options = batches.optionsOf(batch).orElseThrow();
    Place place = places.takeForItem(batch.ownerId(), batch.queue());
    for (ItemRows.Due item : due) {
      var order =
          new JobOrder(
              batch.tool(),
              options.forItem(item.passwords(), firstNumber),
              batch.datedAt(),
              Lane.STANDARD,
              batch.correlationId());
      var job =
          new Job(
              item.job(),
              batch.caller(),
              order,
              place,
              item.documents(),
              settings.work(),
              clock.instant());
      job.joinBatch(batch.id());
      ledger.record(job);
      place = new Place(place.queue(), place.priorityLane(), place.turn() + 1);
    }
  }

  /** Gives the next Bates number. */
  private @Nullable Integer settleEnded(Batch batch) {
    Integer next = batch.nextNumber();
    List<UUID> ended = items.jobsOf(batch.id(), true);
    if (ended.isEmpty()) {
      return next;
    }
    BatchView.Counts before = items.count(batch.id());
    int done = before.total() - before.live();
    List<UUID> allMade = new ArrayList<>();
    for (Job job : jobs.findAllById(ended)) {
      JobView view = job.view(address);
      String state = (view.state() == JobState.EXPIRED ? JobState.FAILED : view.state()).wireName();
      List<UUID> made = job.documents().stream().skip(job.inputs().size()).toList();
      int position =
          items.settle(
              batch.id(),
              job.getId(),
              state,
              made,
              new ItemView.Outcome(view.artifacts(), view.warnings(), view.error()),
              next,
              job.pagesNumbered());
      batches.note(batch, "item." + state, position, 100 * ++done / before.total());
      allMade.addAll(made);
      if (next != null) {
        next += job.pagesNumbered();
        batches.numberFrom(batch, next);
      }
    }
    documents.holdWhatRemains(batch.ownerId(), allMade, batch.id());
    return next;
  }

  private void end(Batch batch, BatchView.State how, BatchView.Counts counts) {
    Instant now = clock.instant();
    batches.end(
        batch,
        how,
        counts.succeeded() < counts.total(),
        now,
        now.plus(settings.retention().afterJob()));
    batches.note(batch, how.wireName(), null, counts.percent());
    documents.release(batch.ownerId(), items.documents(batch.id()), batch.id());
    listeners.publishEvent(
        new Happening(
            batch.ownerId(),
            batch.isTest(),
            "batch.completed",
            null,
            () -> batches.get(batch.ownerId(), batch.id()).view(counts)));
  }
}
