package io.pdfworks.app;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;

/** The real time, plus however far a test has moved it. */
final class MovableClock extends Clock {
  private final AtomicLong millisAhead = new AtomicLong();

  void move(Duration by) {
    millisAhead.addAndGet(by.toMillis());
  }

  void reset() {
    millisAhead.set(0);
  }

  @Override
  public Instant instant() {
    return PdfWorks.CLOCK.instant().plusMillis(millisAhead.get());
  }

  @Override
  public ZoneId getZone() {
    return ZoneOffset.UTC;
  }

  @Override
  public Clock withZone(ZoneId zone) {
    throw new UnsupportedOperationException();
  }
}
