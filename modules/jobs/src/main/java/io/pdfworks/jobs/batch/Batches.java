package io.pdfworks.jobs.batch;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Meter;
import io.pdfworks.documents.Documents;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.batch.BatchRows.Batch;
import io.pdfworks.jobs.state.BatchNudge;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The batches of one owner at a time. Another owner's id is not found. */
@Service
@Order(-1) // before the jobs and the files, which it holds
@Transactional
public class Batches implements Holdings {
  private static final int MOST_RUNNING = 20;

  private final BatchRows batches;
  private final ItemRows items;
  private final Foreman foreman;
  private final Engine engine;
  private final Documents documents;
  private final Meter meter;
  private final Entitlements entitlements;
  private final ApplicationEventPublisher listeners;
  private final Clock clock;

  Batches(
      BatchRows batches,
      ItemRows items,
      Foreman foreman,
      Engine engine,
      Documents documents,
      Meter meter,
      Entitlements entitlements,
      ApplicationEventPublisher listeners,
      Clock clock) {
    this.batches = batches;
    this.items = items;
    this.foreman = foreman;
    this.engine = engine;
    this.documents = documents;
    this.meter = meter;
    this.entitlements = entitlements;
    this.listeners = listeners;
    this.clock = clock;
  }

  /** All that could refuse an item refuses the batch now, so none is refused halfway. */
  public BatchView submit(Caller caller, BatchOrder order) {
    JobOrder each = order.each();
    if (!caller.testMode()) {
      entitlements.requireBatchOf(caller.ownerId(), order.items().size());
    }
    if (batches.countRunning(caller.ownerId()) >= MOST_RUNNING) {
      throw new ApiException(
          ErrorCode.QUEUE_FULL,
          "You have "
              + MOST_RUNNING
              + " batches running, which is the limit. Wait for one to end.");
    }
    Workload queue =
        order.items().stream()
            .map(item -> item.documents().size())
            .distinct()
            .map(files -> engine.check(each.tool(), each.options(), files))
            .toList()
            .getFirst();
    UUID id = IdKind.newUuid();
    batches.insert(
        id,
        caller,
        each,
        queue,
        new BatchOptions(each.tool(), each.options()).firstNumber(),
        clock.instant());
    List<UUID> tasks = new ArrayList<>();
    order.items().forEach(item -> tasks.add(items.insert(id, tasks.size() + 1, item)));
    return admit(caller, id, tasks);
  }

  public BatchView get(UUID owner, UUID id) {
    return batches.get(owner, id).view(items.count(id));
  }

  public Page<BatchView> list(UUID owner, @Nullable String cursor, int limit) {
    return Page.of(
        batches.newest(owner, IdKind.BATCH.before(cursor), limit + 1).stream()
            .map(batch -> batch.view(items.count(batch.id())))
            .toList(),
        limit,
        view -> IdKind.BATCH.format(view.id()));
  }

  /** In the order of the request. */
  public Page<ItemView> items(UUID owner, UUID id, int after, int limit) {
    return Page.of(
        items.after(batches.get(owner, id).id(), after, limit + 1),
        limit,
        item -> String.valueOf(item.position()));
  }

  /** One that has been deleted has ended too. */
  public boolean hasEnded(UUID owner, UUID id) {
    return !batches.isRunning(owner, id);
  }

  public List<BatchEvent> eventsAfter(UUID id, int sequence) {
    return batches.eventsAfter(id, sequence);
  }

  public BatchView cancel(UUID owner, UUID id) {
    Batch batch = batches.lock(owner, id);
    if (!batch.isRunning()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "The batch has ended already, so there is nothing to cancel.");
    }
    foreman.cancel(batch);
    return get(owner, id);
  }

  /** Queues the failed and the canceled again, on the account of whoever made the batch. */
  public BatchView retry(Caller caller, UUID id) {
    Batch batch = batches.lock(caller.ownerId(), id);
    if (caller.testMode() && !batch.isTest()) {
      throw new ApiException(
          ErrorCode.FORBIDDEN,
          "This batch is billed, so a test key cannot retry it. Use a live one.");
    }
    List<UUID> tasks = items.requeueUnsuccessful(id);
    if (tasks.isEmpty()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "No item has failed or been canceled, so there is nothing to retry.");
    }
    if (batches.optionsOf(batch).isEmpty()) {
      throw new ApiException(
          ErrorCode.DOCUMENT_EXPIRED,
          "The batch’s files and options have been shredded. Make a new one.");
    }
    batches.reopen(batch);
    batches.note(batch, "retried", null, items.count(id).percent());
    documents.holdWhatRemains(batch.ownerId(), items.documents(id), id);
    return admit(batch.caller(), id, tasks);
  }

  /** Cancels it if it runs, and shreds its documents but for those held elsewhere. */
  public void delete(UUID owner, UUID id) {
    Batch batch = batches.lock(owner, id);
    if (batch.isRunning()) {
      foreman.cancel(batch);
    }
    documents.deleteUnheld(owner, items.documents(id));
    batches.delete(batch);
  }

  /** Their items are jobs, which are exported as such. */
  @Override
  public void export(UUID owner, Archive archive) {}

  @Override
  public void destroy(UUID owner) {
    batches
        .newest(owner, IdKind.BATCH.before(null), Integer.MAX_VALUE)
        .forEach(batch -> delete(owner, batch.id()));
  }

  private BatchView admit(Caller caller, UUID id, List<UUID> tasks) {
    documents.hold(caller.ownerId(), items.queuedInputs(id), id);
    meter.reserveAll(caller, tasks);
    listeners.publishEvent(new BatchNudge(id));
    return get(caller.ownerId(), id);
  }
}
