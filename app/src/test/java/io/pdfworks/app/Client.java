package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Calls a server over HTTP as a customer's program would, with a key or with none. Each answer is
 * checked against the OpenAPI document.
 */
record Client(String url, String key) {
  static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build();

  Client withKey(String other) {
    return new Client(url, other);
  }

  Answer get(String path, String... headers) {
    return send("GET", path, BodyPublishers.noBody(), headers);
  }

  Answer call(String method, String path) {
    return send(method, path, BodyPublishers.noBody());
  }

  Answer put(String path, byte[] body) {
    return send(
        "PUT",
        path,
        BodyPublishers.ofByteArray(body),
        "Content-Type",
        "application/x-www-form-urlencoded");
  }

  /** Takes JSON written with single quotes. */
  Answer post(String path, String json, String... headers) {
    return sendJson("POST", path, json, headers);
  }

  Answer sendJson(String method, String path, String json, String... headers) {
    return send(
        method,
        path,
        BodyPublishers.ofString(json.replace('\'', '"')),
        typed("application/json", headers));
  }

  Answer post(String path, Form form, String... headers) {
    return send(
        "POST", path, BodyPublishers.ofByteArray(form.bytes()), typed(Form.CONTENT_TYPE, headers));
  }

  private static String[] typed(String type, String... headers) {
    return Stream.concat(Stream.of("Content-Type", type), Stream.of(headers))
        .toArray(String[]::new);
  }

  Answer send(String method, String path, BodyPublisher body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create(url).resolve(path))
            .method(method, body)
            .timeout(PATIENCE);
    if (key != null) {
      request.header("Authorization", "Bearer " + key);
    }
    if (headers.length > 0) {
      request.headers(headers);
    }
    try {
      var answer = new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
      Described.expectOf(method, URI.create(path).getPath(), answer);
      return answer;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(method + " " + path, e);
    }
  }

  String upload(byte[] file) {
    return post("/v1/documents", Form.of(file)).expect(201).field("id");
  }

  Answer order(String tool, List<String> documents, String options) {
    String ids = String.join("','", documents);
    return post(
        "/v1/jobs",
        "{'tool':'%s','documentIds':['%s'],'options':%s}".formatted(tool, ids, options));
  }

  /** Submits a quick job. */
  String rotate(String document) {
    return order("rotate", List.of(document), "{'degrees':90}").expect(202).field("id");
  }

  Answer job(String id) {
    return get("/v1/jobs/" + id).expect(200);
  }

  /** Fails at once if the job ends in another state. */
  Answer awaitState(String id, String state) {
    Answer job =
        await()
            .atMost(PATIENCE)
            .pollInterval(Duration.ofMillis(20))
            .until(
                () -> job(id),
                seen ->
                    seen.field("state").equals(state) || !seen.json().path("finishedAt").isNull());
    assertThat(job.field("state")).as(job::text).isEqualTo(state);
    return job;
  }

  /** Follows the job to its end, and gives the names of its events, but for those of progress. */
  List<String> history(String id) {
    return get("/v1/jobs/" + id + "/events")
        .expect(200)
        .text()
        .lines()
        .filter(line -> line.startsWith("event: ") && !line.endsWith("progress"))
        .map(line -> line.substring("event: ".length()))
        .toList();
  }

  Answer batch(String tool, List<String> documents, String options) {
    return post(
        "/v1/batches",
        "{'tool':'%s','documentIds':['%s'],'options':%s}"
            .formatted(tool, String.join("','", documents), options));
  }

  Answer awaitBatch(String id) {
    get("/v1/batches/" + id + "/events").expect(200);
    return get("/v1/batches/" + id);
  }

  /** Of every page of a list. The path has a query already. */
  List<JsonNode> all(String path) {
    List<JsonNode> found = new ArrayList<>();
    for (String next = ""; next != null; ) {
      JsonNode page = get(path + next).expect(200).json();
      found.addAll(page.path("data").values());
      next =
          page.path("nextCursor").isNull() ? null : "&cursor=" + page.path("nextCursor").asString();
    }
    return found;
  }

  Answer content(String document) {
    return get("/v1/documents/" + document + "/content");
  }
}
