package io.pdfworks.jobs.state;

import java.util.UUID;

/** Says that a batch has something to move on from. */
public record BatchNudge(UUID batch) {}
