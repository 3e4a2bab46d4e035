package io.pdfworks.esign.sending;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.esign.course.Journal;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import java.io.IOException;
import java.time.Clock;
import java.util.Set;
import java.util.UUID;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** All of an owner's envelopes at once. Their trails stay, since others have signed by them. */
@Component
@Order(0)
class OwnedEnvelopes implements Holdings {
  private final EnvelopeRepository rows;
  private final Envelopes envelopes;
  private final Journal journal;
  private final Clock clock;

  OwnedEnvelopes(EnvelopeRepository rows, Envelopes envelopes, Journal journal, Clock clock) {
    this.rows = rows;
    this.envelopes = envelopes;
    this.journal = journal;
    this.clock = clock;
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    var caller = new Caller(owner, null, Set.of(), false, null);
    for (UUID id : rows.idsOf(owner)) {
      String folder = "envelopes/" + IdKind.ENVELOPE.format(id);
      archive.addJson(folder + "/envelope.json", envelopes.get(caller, id));
      archive.addJson(folder + "/audit.json", envelopes.trailOf(caller, id));
    }
  }

  @Override
  public void destroy(UUID owner) {
    for (UUID id : rows.idsOf(owner)) {
      rows.lock(owner, id)
          .ifPresent(envelope -> {
            envelope.abandon("The sender’s account was closed.", clock.instant());
            journal.record(envelope, Actor.SYSTEM);
            journal.shred(envelope);
          });
    }
  }
}
