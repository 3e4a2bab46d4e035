package io.pdfworks.app.standins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.UnknownFieldSet;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Takes OTLP's spans on loopback. The numbers are those of the fields in its trace.proto. */
public final class Collector implements AutoCloseable {
  /** {@code bytes} is all of it, to be searched. */
  public record Span(String trace, String id, String parent, String name, String bytes) {}

  private final List<Span> spans = new CopyOnWriteArrayList<>();
  private final HttpServer server;

  public Collector() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/v1/traces",
        exchange -> {
          spans.addAll(
              field(ByteString.readFrom(exchange.getRequestBody()), 1)
                  .flatMap(resource -> field(resource, 2))
                  .flatMap(scope -> field(scope, 2))
                  .map(span ->
                      new Span(
                          hex(span, 1),
                          hex(span, 2),
                          hex(span, 4),
                          field(span, 5).findFirst().orElseThrow().toStringUtf8(),
                          span.toString(ISO_8859_1)))
                  .toList());
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/traces";
  }

  public List<Span> spans() {
    return List.copyOf(spans);
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private static String hex(ByteString span, int number) {
    return field(span, number)
        .map(id -> HexFormat.of().formatHex(id.toByteArray()))
        .findFirst()
        .orElse("");
  }

  private static Stream<ByteString> field(ByteString message, int number) {
    try {
      return UnknownFieldSet.parseFrom(message).getField(number).getLengthDelimitedList().stream();
    } catch (InvalidProtocolBufferException e) {
      throw new UncheckedIOException(e);
    }
  }
}
