package io.pdfworks.jobs;

import io.pdfworks.jobs.state.Job;
import io.pdfworks.jobs.state.JobRepository;
import io.pdfworks.platform.IdKind;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What staff can do to anyone's job. Neither shows them its files, options or messages. */
@Service
@Transactional
public class JobControl {
  private final JobRepository rows;
  private final Jobs jobs;

  JobControl(JobRepository rows, Jobs jobs) {
    this.rows = rows;
    this.jobs = jobs;
  }

  public void cancel(UUID id) {
    jobs.cancel(lock(id).owner(), id);
  }

  /** A final state is final, so the owner gets a new job. Gives its id. */
  public String retry(UUID id) {
    Job failed = lock(id);
    return jobs.submit(failed.caller(), failed.takeOrderForRetry(), failed.inputs()).id();
  }

  private Job lock(UUID id) {
    return rows.lockAny(id).orElseThrow(IdKind.JOB::notFound);
  }
}
