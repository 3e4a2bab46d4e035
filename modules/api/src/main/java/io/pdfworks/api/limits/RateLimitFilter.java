package io.pdfworks.api.limits;

import io.github.bucket4j.BucketConfiguration;
import io.github.bucket4j.ConsumptionProbe;
import io.pdfworks.api.Callers;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ApiSettings;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Settings;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives each key a minute's worth of requests, which come back evenly. */
@Component
@Order(-99) // just inside Spring Security
class RateLimitFilter extends OncePerRequestFilter {
  private static final Duration PERIOD = Duration.ofMinutes(1);

  private final Buckets buckets;
  private final int limit;

  /** One key's requests take turns on this node, or they would all spoil each other's swap. */
  private final Object[] turns = Stream.generate(Object::new).limit(256).toArray();

  RateLimitFilter(Buckets buckets, Settings settings) {
    this.buckets = buckets;
    this.limit = settings.api().requestsAMinute();
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws ServletException, IOException {
    UUID key = Callers.current().map(Caller::keyId).orElse(null);
    if (key != null && limit > 0) {
      ConsumptionProbe probe = take(key);
      response.setIntHeader("X-RateLimit-Limit", limit);
      response.setHeader("X-RateLimit-Remaining", String.valueOf(probe.getRemainingTokens()));
      response.setHeader("X-RateLimit-Reset", seconds(probe.getNanosToWaitForReset()));
      if (!probe.isConsumed()) {
        response.setHeader(HttpHeaders.RETRY_AFTER, seconds(probe.getNanosToWaitForRefill()));
        throw new ApiException(
            ErrorCode.RATE_LIMITED,
            "This key is past its %d requests a minute (%s). Wait as long as Retry-After says."
                .formatted(limit, ApiSettings.RATE_LIMIT));
      }
    }
    chain.doFilter(request, response);
  }

  private ConsumptionProbe take(UUID key) {
    Supplier<BucketConfiguration> shape =
        () ->
            BucketConfiguration.builder()
                .addLimit(bucket -> bucket.capacity(limit).refillGreedy(limit, PERIOD))
                .build();
    // A bucket keeps the shape that it was made with, so another limit has to name another bucket.
    UUID name = new UUID(key.getMostSignificantBits(), key.getLeastSignificantBits() ^ limit);
    synchronized (turns[Math.floorMod(key.hashCode(), turns.length)]) {
      return buckets.getProxy(name, shape).tryConsumeAndReturnRemaining(1);
    }
  }

  private static String seconds(long nanos) {
    return String.valueOf(Math.ceilDiv(nanos, TimeUnit.SECONDS.toNanos(1)));
  }
}
