package io.pdfworks.api.webhooks;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.pdfworks.platform.AddressRange;
import io.pdfworks.platform.OutboundRule;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names are answered by a stub, and every address is that of a server of this test's. */
class CourierTest {
  private static final InetAddress ALLOWED = InetAddress.ofLiteral("127.0.0.1");
  private static final InetAddress OTHER = InetAddress.ofLiteral("127.0.0.2");

  private final List<InetAddress> reached = new CopyOnWriteArrayList<>();
  private final List<HttpServer> servers = new ArrayList<>();
  private final CompletableFuture<Void> end = new CompletableFuture<>();
  private int port;

  @BeforeEach
  void listen() throws IOException {
    for (InetAddress address : List.of(ALLOWED, OTHER)) {
      HttpServer server =
          HttpServer.create(new InetSocketAddress(address, port), 0, "/", this::answer);
      port = server.getAddress().getPort();
      servers.add(server);
      server.start();
    }
  }

  @AfterEach
  void stop() {
    end.complete(null);
    servers.forEach(server -> server.stop(0));
  }

  @Test
  void loopbackIsRefusedUnlessItIsAllowed() throws IOException {
    try (Courier courier = courier("127.0.0.2", () -> List.of(ALLOWED))) {
      assertThat(post(courier, "/").error()).isEqualTo(Courier.REFUSED);
    }
    assertThat(reached).isEmpty();
  }

  @Test
  void aNameIsJudgedAnewForEachConnection() throws IOException {
    var answers = List.of(List.of(ALLOWED), List.of(OTHER), List.of(OTHER, ALLOWED)).iterator();

    try (Courier courier = courier("127.0.0.1", answers::next)) {
      assertThat(post(courier, "/").isSuccess()).isTrue();
      assertThat(post(courier, "/").error()).isEqualTo(Courier.REFUSED);
      assertThat(post(courier, "/").isSuccess()).isTrue();
    }
    assertThat(reached).containsExactly(ALLOWED, ALLOWED);
  }

  @Test
  void aRedirectIsAFailureAndIsNotFollowed() throws IOException {
    try (Courier courier = courier("127.0.0.0/8", () -> List.of(ALLOWED))) {
      assertThat(post(courier, "/moved").describe()).contains("HTTP 307");
    }
    assertThat(reached).containsExactly(ALLOWED);
  }

  @Test
  void silenceEndsAtTheTimeLimit() throws IOException {
    try (var courier =
        new Courier(
            new OutboundRule(AddressRange.parseAll("127.0.0.1")),
            resolving(() -> List.of(ALLOWED)),
            Duration.ofSeconds(1))) {
      assertThat(post(courier, "/silent").error()).contains("did not answer");
    }
  }

  /** Only the rule is asked. Nothing is sent. */
  @ParameterizedTest
  @CsvSource({
    "10.1.2.3, false",
    "172.31.0.1, false",
    "192.168.0.1, false",
    "169.254.1.1, false",
    "100.64.0.1, false",
    "0.0.0.0, false",
    "::1, false",
    "::, false",
    "fe80::1, false",
    "fd00::1, false",
    "::ffff:127.0.0.1, false",
    "64:ff9b::7f00:1, false",
    "203.0.113.7, true",
    "2001:db8::1, true"
  })
  void theRulePermitsOnlyThePublicInternet(String address, boolean isPermitted) {
    assertThat(new OutboundRule(List.of()).permits(InetAddress.ofLiteral(address)))
        .isEqualTo(isPermitted);
  }

  private Courier.Outcome post(Courier courier, String path) {
    return courier.post("http://hooks.test:" + port + path, Map.of(), "{}");
  }

  private static Courier courier(String allowed, Supplier<List<InetAddress>> answers) {
    return new Courier(
        new OutboundRule(AddressRange.parseAll(allowed)),
        resolving(answers),
        Duration.ofMinutes(1));
  }

  private static DnsResolver resolving(Supplier<List<InetAddress>> answers) {
    return new SystemDefaultDnsResolver() {
      @Override
      public InetAddress[] resolve(String host) {
        return answers.get().toArray(InetAddress[]::new);
      }
    };
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      reached.add(exchange.getLocalAddress().getAddress());
      String path = exchange.getRequestURI().getPath();
      if (path.equals("/silent")) {
        end.join();
      }
      exchange.getResponseHeaders().set("Location", "http://127.0.0.2:" + port);
      exchange.sendResponseHeaders(path.equals("/moved") ? 307 : 204, -1);
    }
  }
}
