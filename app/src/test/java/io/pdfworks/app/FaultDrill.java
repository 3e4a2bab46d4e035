package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * Orders jobs and signs envelopes as a careful client would, retrying on another node, while things
 * break. Then it checks that each was done, and counted, exactly once.
 */
final class FaultDrill {
  interface Fault {
    void strikeAndMend() throws Exception;
  }

  private static final int CLIENTS = 4;
  private static final int JOBS_OF_AN_OWNER = 5;

  private record Accepted(Chore chore, String key, String id) {}

  private final Cluster cluster;
  private final int servingNodes;
  private final List<Chore> chores;
  private final AtomicInteger turn = new AtomicInteger();
  private final AtomicInteger ordered = new AtomicInteger();
  private final AtomicInteger setbacks = new AtomicInteger();
  private final Collection<Accepted> accepted = new ConcurrentLinkedQueue<>();
  private final Collection<Request> envelopes = new ConcurrentLinkedQueue<>();

  /** Requests go to the first so many nodes. */
  FaultDrill(Cluster cluster, int servingNodes, List<Chore> chores) {
    this.cluster = cluster;
    this.servingNodes = servingNodes;
    this.chores = chores;
  }

  /** The fault comes when a third of the jobs have been accepted. */
  void wave(int jobs, int envelopeCount, Fault fault) throws Exception {
    List<Runnable> work = new ArrayList<>();
    for (int owner = 0; owner < jobs / JOBS_OF_AN_OWNER; owner++) {
      String key = cluster.newKey("live");
      work.addAll(Collections.nCopies(JOBS_OF_AN_OWNER, () -> order(key)));
    }
    for (int number = 0; number < envelopeCount; number++) {
      String key = cluster.newKey("test");
      work.add(jobs / 3 - number, () -> sign(key));
    }
    int moment = accepted.size() + jobs / 3;
    try (var clients = Executors.newFixedThreadPool(CLIENTS)) {
      List<? extends Future<?>> underWay = work.stream().map(clients::submit).toList();
      await()
          .atMost(Client.PATIENCE)
          .pollInterval(Duration.ofMillis(5))
          .until(() -> accepted.size() >= moment);
      fault.strikeAndMend();
      for (Future<?> one : underWay) {
        one.get();
      }
    }
  }

  /** Gives a summary. The drill must be all that the cluster has done. */
  String check() throws IOException {
    await()
        .atMost(Duration.ofMinutes(10))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> cluster.count("jobs where finished_at is null") == 0);
    for (Accepted job : accepted) {
      job.chore().expectDone(cluster.client(0, job.key()), job.id());
    }
    envelopes.forEach(Request::expectSealedOnce);
    int succeeded = (int) accepted.stream().filter(job -> job.chore().pages() > 0).count();

    assertThat(cluster.count("jobs")).as("jobs").isEqualTo(accepted.size());
    assertThat(
            cluster.count(
                "job_events where event_type in ('succeeded', 'failed', 'canceled', 'expired')"))
        .as("endings")
        .isEqualTo(accepted.size());
    assertThat(
            cluster.count(
                "documents d join jobs j on j.id = job_id where not exists (select from job_artifacts where document_id = d.id)"))
        .as("results")
        .isEqualTo(succeeded);
    assertThat(cluster.count("usage_records")).as("tasks reserved").isEqualTo(succeeded);
    assertThat(
            cluster.count(
                "jobs where state = 'succeeded' and id in (select task_id from usage_records where is_counted)"))
        .as("tasks counted")
        .isEqualTo(succeeded);
    return "%d jobs each ended once: %d succeeded and were counted once, and the rest were damaged files. %d envelopes verify. Clients tried again %d times, and workers %d times."
        .formatted(
            accepted.size(),
            succeeded,
            envelopes.size(),
            setbacks.get(),
            cluster.count("job_events where event_type = 'retried'"));
  }

  private void order(String key) {
    Chore chore = chores.get(ordered.getAndIncrement() % chores.size());
    String document =
        persist(
            key, client -> client.post("/v1/documents", chore.upload()).expect(201).field("id"));
    accepted.add(
        new Accepted(chore, key, postOnce(key, "/v1/jobs", chore.order(document)).field("id")));
  }

  private void sign(String key) {
    String id =
        persist(key, client -> Request.draft(client, "", "a@example.com", "b@example.com").id());
    postOnce(key, "/v1/envelopes/" + id + "/send", "{}");
    for (int number : List.of(1, 2)) {
      persist(
          key,
          client -> {
            var request = new Request(client, id);
            if (Collections.frequency(request.history(), "signer.signed") < number) {
              request.signer(number).verified().sign();
            }
            return request;
          });
    }
    envelopes.add(new Request(cluster.client(0, key), id));
  }

  private Answer postOnce(String key, String path, String json) {
    String once = UUID.randomUUID().toString();
    return persist(
        key,
        client -> {
          Answer answer = client.post(path, json, "Idempotency-Key", once);
          assertThat(answer.status()).as(answer::text).isLessThan(300);
          return answer;
        });
  }

  private <T> T persist(String key, Function<Client, T> step) {
    long deadline = System.nanoTime() + Client.PATIENCE.toNanos();
    while (true) {
      try {
        return step.apply(cluster.client(turn.getAndIncrement() % servingNodes, key));
      } catch (IllegalStateException | AssertionError setback) {
        if (System.nanoTime() - deadline > 0) {
          throw setback;
        }
        setbacks.incrementAndGet();
        LockSupport.parkNanos(Duration.ofMillis(500).toNanos());
      }
    }
  }
}
