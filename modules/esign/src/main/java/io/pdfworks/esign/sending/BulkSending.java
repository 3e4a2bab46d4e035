package io.pdfworks.esign.sending;

import io.pdfworks.billing.Entitlements;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Paperwork;
import io.pdfworks.esign.files.Workshop;
import io.pdfworks.esign.model.Obstacle;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Receipts;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Sends a template to each row of a CSV. */
@Service
public class BulkSending {
  private static final int MOST_ROWS = 500;

  @Schema(name = "BulkSend")
  public record Outcome(
      int count,
      @Schema(description = "Empty for a dry run.") List<EnvelopeView> envelopes,
      List<Warning> warnings) {}

  private final Envelopes envelopes;
  private final Senders senders;
  private final Workshop workshop;
  private final Entitlements entitlements;
  private final Receipts receipts;

  BulkSending(
      Envelopes envelopes,
      Senders senders,
      Workshop workshop,
      Entitlements entitlements,
      Receipts receipts) {
    this.receipts = receipts;

    this.envelopes = envelopes;
    this.senders = senders;
    this.workshop = workshop;
    this.entitlements = entitlements;
  }

  public Outcome send(Caller caller, Template template, Draft csv, boolean isDryRun) {
    Obstacle.requireNone(template.layout().obstacles(template.roles(), template.packet()));
    Roster roster = new Roster(template);
    Paperwork.Rows rows =
        workshop.run(
            bench -> bench.paperwork().readCsv(bench.open(csv), roster::isKnownColumn, MOST_ROWS));
    List<Envelopes.Recipe> recipes = roster.read(rows, template.terms().from(senders.of(caller)));
    List<Warning> warnings = new ArrayList<>(roster.warnings());
    if (!caller.testMode()) {
      entitlements.requireEnvelopes(caller.ownerId(), recipes.size());
      warnings.addAll(senders.mailWarnings());
    }
    return receipts.answering(
        200,
        () ->
            new Outcome(
                recipes.size(),
                isDryRun ? List.of() : envelopes.sendMany(caller, recipes),
                warnings));
  }
}
