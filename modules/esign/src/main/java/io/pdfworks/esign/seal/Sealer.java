package io.pdfworks.esign.seal;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.documents.Documents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Mark;
import io.pdfworks.engine.paperwork.Paperwork;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.esign.course.Journal;
import io.pdfworks.esign.files.Bench;
import io.pdfworks.esign.files.Workshop;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.model.Field;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.esign.model.Values;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.esign.trail.Trail;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Redacted;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/**
 * Seals the envelopes that everyone has signed. The row's lock is the lease, so a node that dies
 * frees it at once and leaves nothing half done. A failure is tried again without end.
 */
@Component
class Sealer {
  private static final Logger log = LoggerFactory.getLogger(Sealer.class);

  /** Then it goes without: people wait for their file. The trail says so. */
  private static final int TRIES_FOR_A_TIMESTAMP = 3;

  private final EnvelopeRepository envelopes;
  private final Journal journal;
  private final Trail trail;
  private final Values values;
  private final Workshop workshop;
  private final Seal seal;
  private final Host host;
  private final Documents documents;
  private final AuditLog audit;
  private final TransactionTemplate transaction;
  private final @Nullable URI timestampUrl;
  private final boolean isThisNodesWork;
  private final Clock clock;

  Sealer(
      EnvelopeRepository envelopes,
      Journal journal,
      Trail trail,
      Values values,
      Workshop workshop,
      Seal seal,
      Host host,
      Documents documents,
      AuditLog audit,
      TransactionTemplate transaction,
      Settings settings,
      Clock clock) {
    this.envelopes = envelopes;
    this.journal = journal;
    this.trail = trail;
    this.values = values;
    this.workshop = workshop;
    this.seal = seal;
    this.host = host;
    this.documents = documents;
    this.audit = audit;
    this.transaction = transaction;
    this.timestampUrl = settings.seal().timestampUrl();
    this.isThisNodesWork = settings.node().role().works();
    this.clock = clock;
  }

  @Scheduled(fixedDelay = 500, timeUnit = TimeUnit.MILLISECONDS)
  void sealAll() {
    boolean more = isThisNodesWork;
    while (more) {
      more = sealOne();
    }
  }

  private boolean sealOne() {
    List<UUID> taken = new ArrayList<>();
    try (Bench bench = workshop.open()) { // Round the transaction, whose commit keeps the file.
      transaction.executeWithoutResult(_ ->
          envelopes
              .lockUnsealed(clock.instant())
              .ifPresent(envelope -> {
                taken.add(envelope.getId());
                complete(envelope, bench);
              }));
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError fault) {
      if (taken.isEmpty()) {
        throw new IllegalStateException("No envelope could be looked for", fault);
      }
      log.warn(
          "{} could not be sealed, and will be tried again",
          IdKind.ENVELOPE.format(taken.getFirst()),
          Redacted.of(fault));
      transaction.executeWithoutResult(_ ->
          envelopes
              .lockAny(taken.getFirst())
              .ifPresent(envelope -> envelope.sealLater(clock.instant())));
    }
    return !taken.isEmpty();
  }

  private void complete(Envelope envelope, Bench bench) {
    TimestampAuthority authority =
        timestampUrl != null && envelope.sealAttempts() < TRIES_FOR_A_TIMESTAMP
            ? new TimestampAuthority(timestampUrl)
            : null;
    Draft sealed;
    try {
      Source finished = assemble(envelope, bench);
      sealed =
          bench.make(
              envelope.owner(),
              FileNames.stem(envelope.terms().title() + ".pdf") + "-signed.pdf",
              sink -> {
                seal.apply(
                    finished,
                    "Seals " + IdKind.ENVELOPE.format(envelope.getId()) + " and its audit trail",
                    clock.instant(),
                    authority,
                    sink);
                return List.of();
              });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    UUID file = documents.keepResult(envelope.owner(), null, sealed);
    documents.hold(envelope.owner(), List.of(file), envelope.getId());
    envelope.complete(
        file,
        Map.of(
            Journal.SEALED_SHA256,
            sealed.sha256(),
            "sealCertificateSha256",
            seal.fingerprint(),
            "timestamp",
            authority != null ? "included" : timestampUrl == null ? "none" : "unavailable",
            "warnings",
            bench.warnings().stream().map(Warning::code).distinct().toList()),
        clock.instant());
    journal.record(envelope, Actor.SYSTEM);
    audit.record(
        new Caller(envelope.owner(), null, Set.of(), false, envelope.maker()),
        "envelope.completed",
        envelope.describe());
  }

  /** The values on their pages, the certificate after them, and the trail inside. */
  private Source assemble(Envelope envelope, Bench bench) throws IOException {
    Packet packet = envelope.packet();
    Trail.Events events = trail.of(envelope.getId());
    Map<String, String> entered = values.of(envelope);
    var sheets = new Sheets(host, packet.sheets().size());
    new CompletionCertificate(envelope, events.events(), entered, sheets).write(seal.fingerprint());
    List<Source> parts =
        List.of(bench.open(envelope.owner(), List.of(packet.file())).getFirst(), sheets.finish());
    List<Mark> marks = new ArrayList<>(sheets.marks());
    for (Field field : envelope.layout().fields()) {
      String value = entered.get(field.key());
      if (value != null) {
        packet.placesOf(field).forEach(place -> marks.add(field.mark(place, value)));
      }
    }
    Paperwork paperwork = bench.paperwork();
    Source joined =
        bench.open(
            bench.make(
                envelope.owner(),
                "joined.pdf",
                sink -> paperwork.join(parts, "", sink).warnings()));
    Source stamped =
        bench.open(
            bench.make(
                envelope.owner(),
                "stamped.pdf",
                sink -> paperwork.stamp(joined, marks, sink).warnings()));
    byte[] json = JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsBytes(events);
    return bench.open(
        bench.make(
            envelope.owner(),
            "whole.pdf",
            sink -> paperwork.attachTrail(stamped, json, sink).warnings()));
  }
}
