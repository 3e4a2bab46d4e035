package io.pdfworks.billing;

import org.jspecify.annotations.Nullable;

/**
 * A row of the table {@code plans}. A null limit is no limit.
 *
 * @param deviceTasks a day, counted by the browser
 * @param tasks on the server, in each {@code day} or {@code month}
 * @param overageMills what each task beyond those costs, in tenths of a cent; null where none may
 *     run
 */
public record Plan(
    String key,
    String name,
    int priceCents,
    boolean isPerSeat,
    @Nullable Integer deviceTasks,
    long fileBytes,
    @Nullable Integer tasks,
    String taskPeriod,
    @Nullable Integer overageMills,
    int batchSize,
    @Nullable Integer envelopes,
    int historyDays) {
  static final String GUEST = "guest";
  static final String FREE = "free";

  /** Of a server that has no Stripe. */
  static final Plan SELF_HOSTED =
      new Plan(
          "self_hosted",
          "Self-hosted",
          0,
          false,
          null,
          Long.MAX_VALUE,
          null,
          "month",
          null,
          Integer.MAX_VALUE,
          null,
          36_500);

  boolean countsByDay() {
    return taskPeriod.equals("day");
  }
}
