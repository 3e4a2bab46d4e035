package io.pdfworks.engine.edit;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;

/** What a {@link Desk} is given by its run. */
public record Supplies(
    Host host,
    Limits limits,
    ImageBudget budget,
    Moment now,
    Warnings warnings,
    Progress progress) {}
