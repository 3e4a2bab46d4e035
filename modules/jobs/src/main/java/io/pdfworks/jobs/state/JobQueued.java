package io.pdfworks.jobs.state;

import io.pdfworks.engine.Workload;
import java.util.UUID;

/** Tells a queue's workers of a new job. */
public record JobQueued(UUID jobId, Workload queue) {}
