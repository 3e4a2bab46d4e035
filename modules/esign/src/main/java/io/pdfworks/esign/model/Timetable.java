package io.pdfworks.esign.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import jakarta.persistence.Embeddable;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An envelope's dates, and what time alone does to it. */
@Embeddable
public class Timetable {
  private static final Duration USUAL_LIFE = Duration.ofDays(14);
  private static final Duration LONGEST_LIFE = Duration.ofDays(30);
  private static final Duration FILES_KEPT = Duration.ofDays(30);
  private static final List<Duration> REMINDERS =
      List.of(Duration.ofDays(3), Duration.ofDays(7), Duration.ofDays(12));
  private static final Duration BETWEEN_REMINDERS = Duration.ofMinutes(10);

  /** Seven years, however many of them are leap years. */
  private static final Duration TRAIL_KEPT = Duration.ofDays(7 * 365 + 3);

  private @Nullable Instant expiresAt;
  private @Nullable Instant sentAt;
  private @Nullable Instant remindedAt;
  private int remindersPassed;
  private @Nullable Instant endedAt;
  private @Nullable Instant shreddedAt;
  private Instant dueAt;

  @SuppressWarnings("NullAway.Init")
  protected Timetable() {}

  /** A draft that is never sent expires too. */
  Timetable(Instant now) {
    dueAt = now.plus(LONGEST_LIFE);
  }

  public @Nullable Instant expiresAt() {
    return expiresAt;
  }

  public @Nullable Instant sentAt() {
    return sentAt;
  }

  public @Nullable Instant endedAt() {
    return endedAt;
  }

  public @Nullable Instant filesExpireAt() {
    return shreddedAt != null || endedAt == null ? shreddedAt : endedAt.plus(FILES_KEPT);
  }

  public boolean isShredded() {
    return shreddedAt != null;
  }

  void expireAt(Instant moment, Instant now) {
    if (!moment.isAfter(now) || moment.isAfter(now.plus(LONGEST_LIFE))) {
      throw ApiException.invalid(
          "expiresAt", "expiresAt must be in the future, and 30 days from now at the latest.");
    }
    expiresAt = moment;
  }

  void send(Instant now) {
    expireAt(requireNonNullElse(expiresAt, now.plus(USUAL_LIFE)), now);
    sentAt = now;
    passReminders(now);
  }

  boolean isLate(Instant now) {
    return !now.isBefore(sentAt == null ? dueAt : requireNonNull(expiresAt));
  }

  /** Those that were missed while the server was down count as one. */
  void passReminders(Instant now) {
    Instant start = requireNonNull(sentAt);
    remindersPassed =
        (int) REMINDERS.stream().filter(wait -> !now.isBefore(start.plus(wait))).count();
    dueAt =
        Stream.concat(
                REMINDERS.stream().skip(remindersPassed).map(start::plus),
                Stream.of(requireNonNull(expiresAt)))
            .min(Comparator.naturalOrder())
            .orElseThrow();
  }

  void remindByHand(Instant now) {
    if (remindedAt != null && now.isBefore(remindedAt.plus(BETWEEN_REMINDERS))) {
      throw new ApiException(
          ErrorCode.RATE_LIMITED, "A reminder went out less than ten minutes ago. Give it time.");
    }
    remindedAt = now;
  }

  void end(Instant now) {
    endedAt = now;
    dueAt = now.plus(FILES_KEPT);
  }

  void shred(Instant now) {
    shreddedAt = now;
    dueAt = requireNonNull(endedAt).plus(TRAIL_KEPT);
  }
}
