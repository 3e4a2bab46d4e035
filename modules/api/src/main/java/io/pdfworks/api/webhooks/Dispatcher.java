package io.pdfworks.api.webhooks;

import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Gives each endpoint that has something due a thread of its own, so that a slow one delays no
 * other.
 */
@Component
class Dispatcher implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);

  /** Every job can have a callback of its own, and one owner's must not take all threads. */
  private static final int MOST_FOR_AN_OWNER = 32;

  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("webhooks-", 1).daemon().factory());

  /** The owners of the endpoints that have a thread. */
  private final Map<UUID, UUID> busy = new ConcurrentHashMap<>();

  private final AtomicBoolean isWoken = new AtomicBoolean();
  private final Attempts attempts;
  private final Courier courier;

  Dispatcher(Attempts attempts, Courier courier) {
    this.attempts = attempts;
    this.courier = courier;
  }

  @TransactionalEventListener(Deliveries.Queued.class)
  void wake() {
    if (isWoken.compareAndSet(false, true)) {
      inBackground(this::dispatch);
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
  synchronized void dispatch() {
    isWoken.set(false);
    for (Attempts.Waiting waiting : attempts.endpointsWithWork()) {
      if (busy.size() < Courier.MOST_AT_ONCE
          && Collections.frequency(busy.values(), waiting.owner()) < MOST_FOR_AN_OWNER
          && busy.putIfAbsent(waiting.endpoint(), waiting.owner()) == null) {
        inBackground(() -> serve(waiting.endpoint()));
      }
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private void serve(UUID endpoint) {
    try {
      for (Optional<Attempts.Attempt> next = attempts.takeNext(endpoint);
          next.isPresent();
          next = attempts.takeNext(endpoint)) {
        attempts.settle(next.get(), post(next.get()));
      }
    } finally {
      busy.remove(endpoint);
    }
  }

  private Courier.Outcome post(Attempts.Attempt attempt) {
    long now = Instant.now().getEpochSecond(); // The receiver compares it with its own clock.
    return courier.post(
        attempt.url(),
        Map.of(
            "webhook-id",
            attempt.eventId(),
            "webhook-timestamp",
            String.valueOf(now),
            "webhook-signature",
            Signatures.over(attempt.eventId(), now, attempt.body(), attempt.secrets())),
        attempt.body());
  }

  private void inBackground(Runnable work) {
    if (!threads.isShutdown()) {
      threads.execute(() -> {
        try {
          work.run();
        } catch (RuntimeException e) {
          log.warn(
              "The webhooks' outbox cannot be reached, and will be tried again: {}",
              e.getClass().getName());
        }
      });
    }
  }
}
