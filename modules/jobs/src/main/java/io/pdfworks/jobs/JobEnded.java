package io.pdfworks.jobs;

import io.pdfworks.platform.ErrorCode;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Published in the transaction that ends a job.
 *
 * @param duration from its first start; zero if it never ran
 */
public record JobEnded(String tool, JobState state, @Nullable ErrorCode error, Duration duration) {}
