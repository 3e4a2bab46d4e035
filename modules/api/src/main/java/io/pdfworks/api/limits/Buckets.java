package io.pdfworks.api.limits;

import static java.util.Objects.requireNonNullElse;

import io.github.bucket4j.distributed.proxy.ClientSideConfig;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AbstractCompareAndSwapBasedProxyManager;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AsyncCompareAndSwapOperation;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.CompareAndSwapOperation;
import io.github.bucket4j.distributed.remote.RemoteBucketState;
import io.lettuce.core.ScriptOutputType;
import io.pdfworks.platform.Redis;
import io.pdfworks.platform.RedisLink;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Where Bucket4j keeps each key's bucket: in Redis, and while that is away in PostgreSQL. */
@Component
class Buckets extends AbstractCompareAndSwapBasedProxyManager<UUID> {
  /** A bucket is full again within a minute, and then as good as none. */
  private static final String SWAP =
      """
      if (redis.call('get', KEYS[1]) or '') ~= ARGV[1] then return 0 end
      redis.call('set', KEYS[1], ARGV[2], 'ex', 120)
      return 1
      """;

  private final RedisLink link;
  private final JdbcClient sql;

  Buckets(Redis redis, JdbcClient sql) {
    super(ClientSideConfig.getDefault());
    this.link = redis.newLink();
    this.sql = sql;
  }

  @Override
  protected CompareAndSwapOperation beginCompareAndSwapOperation(UUID key) {
    String name = "pdfworks:rate:" + key;
    return new CompareAndSwapOperation() {
      private boolean isInRedis;

      @Override
      public Optional<byte[]> getStateData(Optional<Long> timeout) {
        Optional<String> stored = link.call(redis -> requireNonNullElse(redis.get(name), ""));
        isInRedis = stored.isPresent();
        return isInRedis
            ? stored.filter(text -> !text.isEmpty()).map(Base64.getDecoder()::decode)
            : sql.sql("select state from rate_buckets where api_key_id = ?")
                .param(key)
                .query((row, _) -> row.getBytes(1))
                .optional();
      }

      // If Redis goes in between, this fails, and Bucket4j starts again.
      @Override
      public boolean compareAndSwap(
          byte @Nullable [] former, byte[] next, RemoteBucketState state, Optional<Long> timeout) {
        byte[] expected = requireNonNullElse(former, new byte[0]);
        if (isInRedis) {
          Base64.Encoder text = Base64.getEncoder();
          return link.<Boolean>call(redis ->
                  redis.eval(
                      SWAP,
                      ScriptOutputType.BOOLEAN,
                      new String[] {name},
                      text.encodeToString(expected),
                      text.encodeToString(next)))
              .orElse(false);
        }
        return sql.sql(
                    "insert into rate_buckets values (?, ?) on conflict (api_key_id) do update set state = excluded.state where rate_buckets.state = ?")
                .params(key, next, expected)
                .update()
            == 1;
      }
    };
  }

  @Override
  public boolean isAsyncModeSupported() {
    return false;
  }

  @Override
  protected AsyncCompareAndSwapOperation beginAsyncCompareAndSwapOperation(UUID key) {
    throw new UnsupportedOperationException();
  }

  @Override
  protected CompletableFuture<Void> removeAsync(UUID key) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void removeProxy(UUID key) {
    throw new UnsupportedOperationException();
  }
}
