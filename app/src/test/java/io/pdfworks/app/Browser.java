package io.pdfworks.app;

import java.net.http.HttpRequest.BodyPublishers;

/** Calls a server as its pages do, as a new guest. */
final class Browser {
  static final String CSRF = "X-CSRF-Token";

  private final Client client;
  final String cookie;
  final String csrfToken;

  Browser(TestServer server) {
    client = server.anonymous();
    Answer session = client.call("POST", "/internal/session").expect(200);
    cookie = session.header("Set-Cookie").split(";", -1)[0];
    csrfToken = session.field("csrfToken");
  }

  Answer get(String path) {
    return client.get(path, "Cookie", cookie);
  }

  Answer call(String method, String path) {
    return client.send(method, path, BodyPublishers.noBody(), "Cookie", cookie, CSRF, csrfToken);
  }

  String upload(byte[] file) {
    return client
        .post("/internal/documents", Form.of(file), "Cookie", cookie, CSRF, csrfToken)
        .expect(201)
        .field("id");
  }

  String order(String tool, String document, String options) {
    String json = "{'tool':'%s','documentId':'%s','options':%s}".formatted(tool, document, options);
    return client
        .send(
            "POST",
            "/internal/jobs",
            BodyPublishers.ofString(json.replace('\'', '"')),
            "Content-Type",
            "application/json",
            "Cookie",
            cookie,
            CSRF,
            csrfToken)
        .expect(202)
        .field("id");
  }
}
