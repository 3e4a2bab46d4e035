package io.pdfworks.jobs.state;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.Lane;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;

/** Where a job waits. It keeps its place between tries. */
@Embeddable
public record Place(
    @Convert(converter = QueueNames.class) Workload queue,
    @Enumerated(EnumType.STRING) Lane priorityLane,
    long turn) {}
