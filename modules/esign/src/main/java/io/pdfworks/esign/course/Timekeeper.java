package io.pdfworks.esign.course;

import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.platform.Letter;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Does what no person will: reminds, expires, shreds, and notes bounces. */
@Component
class Timekeeper {
  private final EnvelopeRepository envelopes;
  private final Journal journal;
  private final Letters letters;
  private final TransactionTemplate transaction;
  private final Clock clock;

  Timekeeper(
      EnvelopeRepository envelopes,
      Journal journal,
      Letters letters,
      TransactionTemplate transaction,
      Clock clock) {
    this.envelopes = envelopes;
    this.journal = journal;
    this.letters = letters;
    this.transaction = transaction;
    this.clock = clock;
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
  void settleDue() {
    boolean more = true;
    while (more) {
      more = Boolean.TRUE.equals(transaction.execute(_ -> settleOne()));
    }
  }

  @EventListener
  void noteBounce(Letter.Undeliverable letter) {
    envelopes
        .idByRecipient(letter.reference())
        .flatMap(envelopes::lockAny)
        .ifPresent(envelope -> {
          envelope
              .bounce(letter.reference(), letter.address())
              .ifPresent(recipient -> letters.tellOfBounce(envelope, recipient));
          journal.record(envelope, Actor.SYSTEM);
        });
  }

  private boolean settleOne() {
    Instant now = clock.instant();
    Envelope envelope = envelopes.lockDue(now).orElse(null);
    if (envelope == null) {
      return false;
    }
    if (envelope.timetable().isShredded()) {
      envelopes.delete(envelope);
    } else if (envelope.timetable().endedAt() != null) {
      journal.shred(envelope);
    } else {
      envelope.keepTime(now);
      journal.record(envelope, Actor.SYSTEM);
      if (envelope.timetable().sentAt() == null) {
        journal.shred(envelope);
      }
    }
    return true;
  }
}
