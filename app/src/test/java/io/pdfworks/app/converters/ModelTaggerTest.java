package io.pdfworks.app.converters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import io.pdfworks.converters.tagging.ModelTagger;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No model can run here, so a server on loopback answers with what each text asks for. */
class ModelTaggerTest {
  private static final Map<String, String> ANSWERS =
      Map.of(
          "plain", "{\"tags\": [\"Rent\"]}",
          "chatty",
              "<think>[hm]</think>```json\n{\"tags\": [\"Invented\", \"pets\", \"Rent\"]}\n```",
          "none", "{\"tags\": []}",
          "astray", "{\"tags\": [\"Invented\"]}");

  private final List<String> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/v1/chat/completions", this::answer);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void onlyListedTagsGetThroughAndAFailureCostsItsSegmentOnly() throws IOException {
    Made made = segment("# plain\n# chatty\n# none\n# astray\n# refused\n", "");

    assertThat(tagsIn(made)).containsExactly("[\"Rent\"]", "[\"Pets\"]", "[]", "[]", "[]");
    assertThat(made.string()).contains("\"taggedBy\":\"model\"");
    assertThat(made.said())
        .contains(
            "segment 4: it chose nothing that is on the list",
            "segment 5: it answered with status 401");
    assertThat(requests)
        .allMatch(request ->
            request.startsWith("Bearer k3y ") && request.contains("\"model\":\"small\""));
  }

  @Test
  void aModelThatIsDownIsNotSentTheWholeDocument() throws IOException {
    Made made = segment("# refused\n".repeat(50), "");

    assertThat(tagsIn(made)).hasSize(50).containsOnly("[]");
    assertThat(requests).hasSizeLessThan(15);
    assertThat(made.warnings()).containsExactly("tagging_failed");
  }

  @Test
  void aCallerCanKeepTheTextFromTheModel() throws IOException {
    Made made = segment("# Pets\n", ",'tagger':'keywords'");

    assertThat(made.string()).contains("\"tags\":[\"Pets\"]", "\"taggedBy\":\"keywords\"");
    assertThat(requests).isEmpty();
  }

  private Made segment(String markdown, String more) throws IOException {
    String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1/";
    ModelTagger tagger =
        new ModelTagger(
            Tools.settings(
                Map.of(
                    "PDFWORKS_TAGGER_URL",
                    url,
                    "PDFWORKS_TAGGER_MODEL",
                    "small",
                    "PDFWORKS_TAGGER_KEY",
                    "k3y")));
    return Tools.run(
        "segment",
        "a.md",
        markdown.getBytes(UTF_8),
        "{'tags':['Rent','Pets']" + more + "}",
        tagger);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    requests.add(exchange.getRequestHeaders().getFirst("Authorization") + " " + request);
    String text =
        Json.parse(request)
            .asObject()
            .get("messages")
            .asArray()
            .get(1)
            .asObject()
            .getString("content", "");
    String content = ANSWERS.get(text.lines().findFirst().orElseThrow());
    byte[] body =
        ("{\"choices\":[{\"message\":{\"content\":" + Json.value(content) + "}}]}").getBytes(UTF_8);
    exchange.sendResponseHeaders(content == null ? 401 : 200, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  private static List<String> tagsIn(Made made) {
    return Json.parse(made.string()).asObject().get("segments").asArray().values().stream()
        .map(segment -> segment.asObject().get("tags").toString())
        .toList();
  }
}
