package io.pdfworks.platform;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Lets a request with an Idempotency-Key store its answer in the transaction that does its work. So
 * not even a crash right after the commit can make a retry do it again.
 */
@Component
public class Receipts {
  public static final String HEADER = "Idempotency-Key";

  /** In place of a status: the route finishes its own replay, from what it stored. */
  public static final int TO_BE_RESUMED = 0;

  /** The request's attribute that then holds it, as JSON. */
  public static final String RESUMED = Receipts.class.getName();

  public record Issued(int status, Object answer) {}

  private final TransactionTemplate transaction;
  private final ApplicationEventPublisher listeners;

  Receipts(TransactionTemplate transaction, ApplicationEventPublisher listeners) {
    this.transaction = transaction;
    this.listeners = listeners;
  }

  /** Does the work in one transaction. The request's body has been read by then. */
  public <T> T answering(int status, Supplier<T> work) {
    return requireNonNull(
        transaction.execute(_ -> {
          T answer = work.get();
          listeners.publishEvent(new Issued(status, answer));
          return answer;
        }));
  }
}
