package io.pdfworks.platform;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands out connections to Redis, which may be down or switched off. */
@Component
public class Redis implements AutoCloseable {
  /** The longest that a command may be told to wait. */
  public static final Duration MAX_WAIT = Duration.ofSeconds(1);

  private final @Nullable RedisClient client;

  Redis(RedisAddress address) {
    client = address.url() == null ? null : client(address.url());
  }

  public RedisLink newLink() {
    return new RedisLink(client);
  }

  @Override
  public void close() {
    if (client != null) {
      client.shutdown(Duration.ZERO, MAX_WAIT);
    }
  }

  private static RedisClient client(URI url) {
    RedisURI target = RedisURI.create(url);
    target.setTimeout(MAX_WAIT.multipliedBy(2));
    RedisClient client = RedisClient.create(target);
    // Lettuce's own reconnection would hold commands back for later, and a late one is no use.
    client.setOptions(ClientOptions.builder().autoReconnect(false).build());
    return client;
  }
}
