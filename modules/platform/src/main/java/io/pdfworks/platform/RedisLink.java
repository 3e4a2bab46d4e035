package io.pdfworks.platform;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A connection to Redis that may be down. While it is, calls return at once and it mends itself.
 */
public final class RedisLink {
  private static final Logger log = LoggerFactory.getLogger(RedisLink.class);
  private static final Duration RECONNECT_PAUSE = Duration.ofSeconds(1);

  private final @Nullable RedisClient client;
  private final AtomicBoolean connecting = new AtomicBoolean();
  private volatile @Nullable StatefulRedisConnection<String, String> connection;

  /** With no client, it is down for good. */
  RedisLink(@Nullable RedisClient client) {
    this.client = client;
    reconnect();
  }

  /** The command's answer, or nothing if Redis gave none. */
  public <T> Optional<T> call(Function<RedisCommands<String, String>, T> command) {
    StatefulRedisConnection<String, String> current = connection;
    if (current == null) {
      reconnect();
      return Optional.empty();
    }
    try {
      return Optional.of(command.apply(current.sync()));
    } catch (RedisException e) {
      log.debug("Redis failed: {}", e.toString());
      connection = null;
      var _ = current.closeAsync();
      return Optional.empty();
    }
  }

  private void reconnect() {
    if (client != null && connecting.compareAndSet(false, true)) {
      Thread.ofPlatform().daemon().start(() -> connect(client));
    }
  }

  private void connect(RedisClient via) {
    try {
      if (connection == null) {
        connection = via.connect();
      }
    } catch (RuntimeException e) {
      log.debug("Redis cannot be reached: {}", e.toString());
    } finally {
      LockSupport.parkNanos(RECONNECT_PAUSE.toNanos());
      connecting.set(false);
    }
  }
}
