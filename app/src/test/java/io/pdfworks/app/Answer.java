package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the server sent back. */
final class Answer {
  private final HttpResponse<byte[]> response;

  Answer(HttpResponse<byte[]> response) {
    this.response = response;
  }

  Answer expect(int status) {
    assertThat(response.statusCode()).as(this::text).isEqualTo(status);
    return this;
  }

  /** Checks the whole envelope, and gives its inner object. */
  JsonNode expectError(int status, String code) {
    JsonNode error = expect(status).json().path("error");
    assertThat(header("Content-Type")).startsWith("application/json");
    assertThat(error.propertyNames())
        .containsExactly("type", "code", "message", "param", "requestId", "docsUrl");
    assertThat(error.path("code").asString()).isEqualTo(code);
    assertThat(error.path("message").asString()).isNotBlank().doesNotContain("Exception");
    assertThat(error.path("requestId").asString())
        .startsWith("req_")
        .isEqualTo(header("X-Request-Id"));
    assertThat(error.path("docsUrl").asString()).endsWith("/docs/errors/" + code);
    return error;
  }

  int status() {
    return response.statusCode();
  }

  String header(String name) {
    return String.join(", ", response.headers().allValues(name));
  }

  byte[] bytes() {
    return response.body();
  }

  String text() {
    return new String(response.body(), UTF_8);
  }

  JsonNode json() {
    return JsonMapper.shared().readTree(response.body());
  }

  /** Of a zip. */
  SequencedMap<String, byte[]> entries() throws IOException {
    SequencedMap<String, byte[]> entries = new LinkedHashMap<>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
    return entries;
  }

  String field(String name) {
    return json().required(name).asString();
  }
}
