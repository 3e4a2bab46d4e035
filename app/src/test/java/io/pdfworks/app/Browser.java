package io.pdfworks.app;

import java.net.http.HttpRequest.BodyPublishers;

/** Calls a server as its pages do. */
final class Browser {
  static final String CSRF = "X-CSRF-Token";

  private final Client client;
  final String cookie;
  final String csrfToken;

  /** As a new guest. */
  Browser(TestServer server) {
    this(server, cookieOf(server.anonymous().call("POST", "/internal/session").expect(200)));
  }

  Browser(TestServer server, String cookie) {
    client = server.anonymous();
    this.cookie = cookie;
    csrfToken =
        client
            .send("POST", "/internal/session", BodyPublishers.noBody(), "Cookie", cookie)
            .expect(200)
            .field("csrfToken");
  }

  static String cookieOf(Answer answer) {
    return answer.header("Set-Cookie").split(";", -1)[0];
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
    return send("POST", "/internal/jobs", json).expect(202).field("id");
  }

  /** Takes JSON written with single quotes. */
  Answer send(String method, String path, String json) {
    return client.send(
        method,
        path,
        BodyPublishers.ofString(json.replace('\'', '"')),
        "Content-Type",
        "application/json",
        "Cookie",
        cookie,
        CSRF,
        csrfToken);
  }
}
