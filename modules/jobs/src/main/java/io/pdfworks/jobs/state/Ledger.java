package io.pdfworks.jobs.state;

import io.pdfworks.billing.Meter;
import io.pdfworks.documents.Documents;
import io.pdfworks.jobs.JobState;
import io.pdfworks.platform.Happening;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import io.pdfworks.platform.Trace;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Stores a job's changes together with all that must follow from them. */
@Component
public class Ledger {
  private static final Logger log = LoggerFactory.getLogger(Ledger.class);

  private final JobRepository jobs;
  private final JobEventRepository journal;
  private final Documents documents;
  private final Meter meter;
  private final ApplicationEventPublisher listeners;
  private final Settings.Retention retention;
  private final PublicAddress address;

  Ledger(
      JobRepository jobs,
      JobEventRepository journal,
      Documents documents,
      Meter meter,
      ApplicationEventPublisher listeners,
      Settings settings,
      PublicAddress address) {
    this.address = address;
    this.jobs = jobs;
    this.journal = journal;
    this.documents = documents;
    this.meter = meter;
    this.listeners = listeners;
    this.retention = settings.retention();
  }

  /** A job holds its inputs from the transaction that makes it to the one that ends it. */
  @Transactional(propagation = Propagation.MANDATORY)
  public void record(Job job) {
    if (job.isNew()) {
      documents.hold(job.owner(), job.inputs(), job.getId());
      job.continueTrace(Trace.current());
      jobs.save(job);
      listeners.publishEvent(new JobQueued(job.getId(), job.queue()));
    }
    for (JobEvent event : job.takeEvents()) {
      if (event.type().isFinal()) {
        job.retainUntil(event.createdAt().plus(retention.afterJob()));
        documents.release(job.owner(), job.inputs(), job.getId());
        if (job.state() == JobState.SUCCEEDED) {
          meter.count(job.getId(), job.ocrPages());
        } else {
          meter.giveBack(job.getId());
        }
        listeners.publishEvent(job.ending());
        log.debug("{} {}", IdKind.JOB.format(job.getId()), event.type().wireName());
      }
      listeners.publishEvent(journal.save(event));
      tellOf(event.type(), job);
    }
  }

  /** A batch speaks for its items. */
  private void tellOf(JobEvent.Type type, Job job) {
    boolean isProgress = type == JobEvent.Type.STARTED || type == JobEvent.Type.PROGRESS;
    if (job.batch() != null) {
      if (type.isFinal()) {
        listeners.publishEvent(new BatchNudge(job.batch()));
      }
    } else if (type.isFinal() || (isProgress && job.hasCallback())) {
      listeners.publishEvent(
          new Happening(
              job.owner(),
              job.caller().testMode(),
              "job." + (isProgress ? "progress" : type.wireName()),
              job.hasCallback() ? job.getId() : null,
              () -> job.view(address).withoutWords()));
    }
  }
}
