package io.pdfworks.app;

import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Secrets;
import java.util.UUID;

/** A signed-in user on one device. Bodies are JSON written with single quotes. */
record Person(TestServer server, String email, Browser browser) {
  static final String PASSWORD = "correct horse battery";
  private static final String HASH = Passwords.hash(PASSWORD);

  static String newAddress() {
    return UUID.randomUUID() + "@example.com";
  }

  /** Verified, and put straight into the database, which spares a hash and a mail. */
  static Person on(TestServer server) {
    String email = newAddress();
    UUID id = IdKind.newUuid();
    String token = Secrets.newToken();
    server
        .sql(
            "insert into users (id, email, password_hash, display_name, email_verified_at) values (?, ?, ?, 'Test', now())",
            id,
            email,
            HASH)
        .update();
    server
        .sql(
            "insert into user_sessions (id, user_id, token_hash, user_agent, ip_address) values (?, ?, ?, '', '')",
            IdKind.newUuid(),
            id,
            Secrets.hash(token))
        .update();
    return new Person(server, email, new Browser(server, "pdfworks_session=" + token));
  }

  /** Takes the answer to signing up or in. */
  static Person admittedBy(Answer answer, TestServer server, String email) {
    return new Person(server, email, new Browser(server, Browser.cookieOf(answer.expect(204))));
  }

  Answer get(String path) {
    return browser.get("/internal" + path);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  Answer send(String method, String path, String json, Object... values) {
    return browser.send(method, "/internal" + path, json.formatted(values));
  }

  Answer post(String path, String json, Object... values) {
    return send("POST", path, json, values);
  }

  String id() {
    return get("/account").expect(200).field("id");
  }

  Person asStaff(String role) {
    server.sql("update users set site_role = ? where id = ?", role, id()).update();
    return this;
  }

  /** Gives its route. */
  String foundWorkspace() {
    return "/workspaces/" + post("/workspaces", "{'name':'Firm'}").expect(201).field("id");
  }

  /** Without an invitation. They work in it from then on. */
  Person joining(String workspace, String role) {
    String id = workspace.substring(workspace.lastIndexOf('/') + 1);
    server.sql("insert into workspace_members values (?, ?, ?)", id, id(), role).update();
    send("PUT", "/account/workspace", "{'workspaceId':'%s'}", id).expect(204);
    return this;
  }

  Client newKey(boolean isTest) {
    return server
        .anonymous()
        .withKey(post("/keys", "{'name':'Key','isTest':%s}", isTest).expect(201).field("secret"));
  }

  /** Gives the ended job. */
  Answer run(String tool, byte[] file, String options) {
    String job = "/jobs/" + browser.order(tool, browser.upload(file), options);
    get(job + "/events").expect(200);
    return get(job);
  }
}
