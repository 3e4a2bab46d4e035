package io.pdfworks.jobs.queue;

import io.lettuce.core.Consumer;
import io.lettuce.core.RedisBusyException;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.StreamMessage;
import io.lettuce.core.XAddArgs;
import io.lettuce.core.XGroupCreateArgs;
import io.lettuce.core.XReadArgs;
import io.lettuce.core.XReadArgs.StreamOffset;
import io.lettuce.core.api.sync.RedisCommands;
import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.state.JobQueued;
import io.pdfworks.jobs.state.QueueNames;
import io.pdfworks.platform.Redis;
import io.pdfworks.platform.RedisLink;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Wakes one idle worker of a queue for each new job: on any node through a Redis Stream or, while
 * Redis is away, on this node through memory. The table decides which job that worker gets, so an
 * entry may be lost or stale, and needs no acknowledgement.
 */
@Component
public class Announcements {
  /** The longest that {@link Listener#await} may be asked to wait. */
  public static final Duration MAX_WAIT = Redis.MAX_WAIT;

  private static final String GROUP = "workers";
  private static final int MAX_ENTRIES = 10_000;

  private final Redis links;
  private final RedisLink writer;
  private final Map<Workload, BlockingQueue<UUID>> inMemory = new ConcurrentHashMap<>();

  Announcements(Redis links) {
    this.links = links;
    this.writer = links.newLink();
  }

  @TransactionalEventListener
  void announce(JobQueued job) {
    var trim = XAddArgs.Builder.maxlen(MAX_ENTRIES).approximateTrimming();
    Map<String, String> entry = Map.of("job", job.jobId().toString());
    if (writer.call(redis -> redis.xadd(streamOf(job.queue()), trim, entry)).isEmpty()) {
      inMemory(job.queue()).offer(job.jobId());
    }
  }

  public boolean redisAnswers() {
    return writer.call(RedisCommands::ping).isPresent();
  }

  /** Each worker needs its own, since a waiting read occupies its connection. */
  public Listener listen(Workload queue, String name) {
    return new Listener(queue, name);
  }

  private static String streamOf(Workload queue) {
    return "pdfworks:jobs:" + QueueNames.of(queue);
  }

  private BlockingQueue<UUID> inMemory(Workload queue) {
    return inMemory.computeIfAbsent(queue, _ -> new ArrayBlockingQueue<>(MAX_ENTRIES));
  }

  public final class Listener {
    private final RedisLink link = links.newLink();
    private final String stream;
    private final BlockingQueue<UUID> local;
    private final Consumer<String> consumer;

    private Listener(Workload queue, String name) {
      this.stream = streamOf(queue);
      this.local = inMemory(queue);
      this.consumer = Consumer.from(GROUP, name);
    }

    /** Returns once it has taken one announcement, or the wait is over. */
    public void await(Duration wait) throws InterruptedException {
      if (!local.isEmpty() || link.call(redis -> read(redis, wait)).isEmpty()) {
        local.poll(wait.toMillis(), TimeUnit.MILLISECONDS);
      }
    }

    @SuppressWarnings("unchecked") // generic varargs
    private List<StreamMessage<String, String>> read(
        RedisCommands<String, String> redis, Duration wait) {
      XReadArgs one = XReadArgs.Builder.count(1).noack(true);
      try {
        // To Redis, a wait of zero is a wait without end.
        return redis.xreadgroup(
            consumer, wait.isZero() ? one : one.block(wait), StreamOffset.lastConsumed(stream));
      } catch (RedisCommandExecutionException e) {
        if (!String.valueOf(e.getMessage()).startsWith("NOGROUP")) {
          throw e;
        }
        createGroup(redis);
        return List.of();
      }
    }

    private void createGroup(RedisCommands<String, String> redis) {
      try {
        redis.xgroupCreate(
            StreamOffset.from(stream, "0"), GROUP, XGroupCreateArgs.Builder.mkstream());
      } catch (RedisBusyException e) {
        // Another worker made it first.
      }
    }
  }
}
