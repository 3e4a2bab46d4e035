package io.pdfworks.app;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

final class Crowd {
  private Crowd() {}

  /** Lets go of all the requests at one moment. */
  static List<Answer> sending(int count, Callable<Answer> request) {
    var start = new CyclicBarrier(count);
    Callable<Answer> waiting =
        () -> {
          start.await();
          return request.call();
        };
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      return threads.invokeAll(Collections.nCopies(count, waiting)).stream()
          .map(Future::resultNow)
          .toList();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
