package io.pdfworks.jobs.state;

import io.pdfworks.engine.PassingFault;
import io.pdfworks.engine.Workload;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Settings;

/** The ways in which a job ends badly other than by a tool's refusal. */
public final class JobProblems {
  public static final Problem STORAGE_FAILED =
      new Problem(
          ErrorCode.UNAVAILABLE,
          "The server could not read or store the job's files in three tries. Submit it again later.");

  public static final Problem OUT_OF_MEMORY =
      new Problem(
          ErrorCode.LIMIT_EXCEEDED,
          "The job needs more memory than the server has. Send fewer or smaller files.");

  static final Problem ABANDONED =
      new Problem(
          ErrorCode.UNAVAILABLE,
          "The server stopped during the last of three tries at this job. Submit it again later.");

  static final Problem WAITED_TOO_LONG =
      new Problem(
          ErrorCode.UNAVAILABLE,
          "No worker came free within the time limit (PDFWORKS_QUEUE_TIME_LIMIT). Submit the job again later.");

  private JobProblems() {}

  /** After three tries the file is the likelier cause, and a client should not send it again. */
  public static Problem of(PassingFault fault) {
    return new Problem(ErrorCode.CONVERSION_FAILED, fault.getMessage());
  }

  static Problem ranTooLong(Workload queue) {
    return new Problem(
        ErrorCode.LIMIT_EXCEEDED,
        "The job ran past the time limit (%s). Send fewer or smaller files."
            .formatted(
                queue == Workload.OCR
                    ? Settings.Work.OCR_TIME_LIMIT
                    : Settings.Work.JOB_TIME_LIMIT));
  }
}
