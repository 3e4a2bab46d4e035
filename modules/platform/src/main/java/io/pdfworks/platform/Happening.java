package io.pdfworks.platform;

import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * News for an owner's webhooks, published in the transaction that makes it true.
 *
 * @param job whose callback is to hear of it too
 * @param data is made only if someone listens. It leaves the server, so it names no file.
 */
public record Happening(
    UUID owner, boolean isTest, String type, @Nullable UUID job, Supplier<Object> data) {
  /** Asks, in the transaction that makes a job, that a URL be told of it. */
  public record Callback(UUID owner, UUID job, String url, String secret) {
    @Override
    public String toString() {
      return "Callback[hidden]";
    }
  }

  /** Those that an endpoint can subscribe to. */
  public static final List<String> TYPES =
      List.of(
          "job.succeeded",
          "job.failed",
          "job.canceled",
          "job.expired",
          "batch.completed",
          "envelope.sent",
          "envelope.completed",
          "envelope.declined",
          "envelope.voided",
          "envelope.expired",
          "signer.viewed",
          "signer.signed",
          "usage.threshold");
}
