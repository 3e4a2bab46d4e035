package io.pdfworks.billing.stripe;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The mirror of one of Stripe's.
 *
 * @param itemId of its monthly price
 * @param endsAt where it has been canceled ahead
 */
public record Subscription(
    String id,
    UUID ownerId,
    String plan,
    String status,
    String itemId,
    int seats,
    Instant periodStart,
    Instant periodEnd,
    @Nullable Instant endsAt) {
  private static final Duration GRACE = Duration.ofDays(7);

  /** A payment fails as its period starts, so this needs no memory of which event came when. */
  public @Nullable Instant graceEndsAt() {
    return status.equals("past_due") ? periodStart.plus(GRACE) : null;
  }

  public boolean entitlesAt(Instant now) {
    Instant grace = graceEndsAt();
    boolean isPaid =
        grace == null ? List.of("active", "trialing").contains(status) : now.isBefore(grace);
    return isPaid && (endsAt == null || now.isBefore(endsAt));
  }

  /** The next period begins on time, even if word of it comes late. */
  public Instant periodStartAt(Instant now) {
    return now.isBefore(periodEnd) ? periodStart : periodEnd;
  }

  public Instant periodEndAt(Instant now) {
    return now.isBefore(periodEnd)
        ? periodEnd
        : periodEnd.atZone(ZoneOffset.UTC).plusMonths(1).toInstant();
  }
}
