package io.pdfworks.api.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.platform.OutboundRule;
import io.pdfworks.platform.Settings;
import java.io.Closeable;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/**
 * Makes one POST. It connects to no address but those that it has judged, and follows no redirect.
 */
@Component
class Courier implements Closeable {
  static final String REFUSED =
      "That is a private, loopback or link-local address. The server’s operator can allow it in "
          + OutboundRule.SETTING
          + ".";
  static final int MOST_AT_ONCE = 256;

  private static final int LONGEST_EXCERPT = 500;

  /**
   * @param status null where no answer came
   */
  record Outcome(@Nullable Integer status, String excerpt, @Nullable String error) {
    boolean isSuccess() {
      return status != null && status / 100 == 2;
    }

    String describe() {
      return requireNonNullElse(error, "It answered HTTP " + status + ".");
    }
  }

  private static final class RefusedAddress extends UnknownHostException {}

  private final CloseableHttpClient client;
  private final Duration timeLimit;

  @Autowired
  Courier(Settings settings) {
    this(settings.api().outbound(), SystemDefaultDnsResolver.INSTANCE, Duration.ofSeconds(15));
  }

  Courier(OutboundRule rule, DnsResolver names, Duration timeLimit) {
    this.timeLimit = timeLimit;
    DnsResolver judging =
        new SystemDefaultDnsResolver() {
          @Override
          public InetAddress[] resolve(String host) throws UnknownHostException {
            InetAddress[] permitted =
                Stream.of(names.resolve(host)).filter(rule::permits).toArray(InetAddress[]::new);
            if (permitted.length == 0) {
              throw new RefusedAddress();
            }
            return permitted;
          }
        };
    client =
        HttpClients.custom()
            .setConnectionManager(
                PoolingHttpClientConnectionManagerBuilder.create()
                    .setDnsResolver(judging)
                    .setMaxConnTotal(MOST_AT_ONCE)
                    .setMaxConnPerRoute(MOST_AT_ONCE)
                    .build())
            .setRoutePlanner(
                new DefaultRoutePlanner(null)) // No proxy, which would look the name up again.
            // A kept connection that the other side has closed would count as its failure.
            .setConnectionReuseStrategy((_, _, _) -> false)
            .disableRedirectHandling()
            .disableAutomaticRetries()
            .disableCookieManagement()
            .disableContentCompression()
            .setUserAgent("PDFWorks-Webhooks")
            .build();
  }

  Outcome post(String url, Map<String, String> headers, String body) {
    var request = new HttpPost(url);
    headers.forEach(request::setHeader);
    request.setEntity(
        new ByteArrayEntity(body.getBytes(UTF_8), ContentType.create("application/json")));
    // One limit for it all, since an answer can be dripped a byte at a time.
    CompletableFuture<Boolean> isLate =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, timeLimit.toMillis(), TimeUnit.MILLISECONDS);
    var _ = isLate.thenRun(request::cancel);
    try {
      @SuppressWarnings(
          "resource") // Closing it would read it to its end. Canceling drops the connection.
      ClassicHttpResponse answer = client.executeOpen(null, request, null);
      return new Outcome(answer.getCode(), excerptOf(answer), null);
    } catch (IOException | RuntimeException fault) {
      return new Outcome(
          null,
          "",
          isLate.isDone()
              ? "It did not answer within " + timeLimit.toSeconds() + " seconds."
              : wordsFor(fault));
    } finally {
      isLate.complete(false);
    }
  }

  @Override
  public void close() throws IOException {
    client.close();
  }

  private static String excerptOf(ClassicHttpResponse answer) {
    try {
      return answer.getEntity() == null
          ? ""
          : new String(answer.getEntity().getContent().readNBytes(LONGEST_EXCERPT), UTF_8);
    } catch (IOException _) {
      return ""; // Its status stands.
    }
  }

  private static String wordsFor(Exception fault) {
    return switch (fault) {
      case RefusedAddress _ -> REFUSED;
      case UnknownHostException _ -> "Its name was not found.";
      case ConnectException _ -> "It refused the connection.";
      case SSLException _ -> "Its TLS certificate or handshake was not accepted.";
      default -> "The connection broke.";
    };
  }
}
