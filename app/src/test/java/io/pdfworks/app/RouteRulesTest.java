package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.platform.Scope;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Tries every route of the running app as those who may not use it, and then as one who may. */
class RouteRulesTest {
  private enum Rule {
    OPEN,
    TOKEN,
    KEY,
    WORKER,
    USER,
    MEMBER,
    ADMIN,
    OWNER,
    SUPPORT,
    OPERATOR
  }

  private static final TestServer SERVER = TestServer.SHARED;
  private static final Client SIGNED_OUT = SERVER.anonymous();
  private static final Browser GUEST = new Browser(SERVER);
  private static final Person OTHER_USER = Person.on(SERVER);
  private static final Person OTHER_WORKSPACE = Person.on(SERVER);
  private static final Person SUPPORT = Person.on(SERVER).asStaff("support");
  private static final Person OPERATOR = Person.on(SERVER).asStaff("admin");
  private static final Client OTHER_KEY;
  @AutoClose private static final Receiver RECEIVER = new Receiver();

  static {
    OTHER_WORKSPACE.foundWorkspace();
    OTHER_KEY = OTHER_WORKSPACE.newKey(false);
  }

  private final Person owner = Person.on(SERVER);
  private final String workspace = owner.foundWorkspace();
  private final Person admin = Person.on(SERVER).joining(workspace, "admin");
  private final Person member = Person.on(SERVER).joining(workspace, "member");
  private final Client key = owner.newKey(false);
  private final String document = key.upload(Pdfs.of("private"));

  static Stream<String> routes() {
    return SERVER.application().getBeansOfType(RequestMappingHandlerMapping.class).values().stream()
        .flatMap(mapping -> mapping.getHandlerMethods().keySet().stream())
        .flatMap(route ->
            route.getPatternValues().stream()
                .map(path ->
                    route.getMethodsCondition().toString().replaceAll("[\\[\\]]", "") + " " + path))
        .distinct()
        .sorted();
  }

  @Test
  void thereIsNoRuleWithoutARoute() throws IOException {
    assertThat(routes()).containsAll(rules().keySet());
  }

  @ParameterizedTest
  @MethodSource("routes")
  void aRouteIsOnlyForThoseWhomItsRuleNames(String route) throws IOException {
    assertThat(rules().keySet()).as("The rules in route-rules.txt").contains(route);
    Rule rule = rules().get(route);
    Attempt attempt =
        new Attempt(route.split(" ", -1)[0], fill(route.split(" ", -1)[1]), bodyFor(route));
    boolean namesAThing =
        route.matches(
            ".*\\{(id|device|workspace|key)}.*|POST /\\w+/(jobs|batches)|.*/account/workspace");

    switch (rule) {
      case OPEN -> assertThat(attempt.by(SIGNED_OUT).status()).isLessThan(300);
      case TOKEN -> assertThat(attempt.by(SIGNED_OUT).status()).isBetween(400, 410);
      case KEY -> tryKeys(attempt, namesAThing);
      default -> trySessions(attempt, rule, namesAThing);
    }
  }

  private void tryKeys(Attempt attempt, boolean namesAThing) {
    attempt.by(SIGNED_OUT).expectError(401, "unauthenticated");
    attempt.by(owner.browser()).expectError(401, "unauthenticated");
    attempt
        .by(
            SERVER.newOwner(
                attempt.path().contains("webhook") ? Scope.JOBS_WRITE : Scope.WEBHOOKS_MANAGE))
        .expect(403);
    if (namesAThing) {
      attempt.by(SERVER.newOwner()).expectError(404, "not_found");
      attempt.by(OTHER_KEY).expectError(404, "not_found");
    }
    expectAdmitted(attempt.by(key));
  }

  private void trySessions(Attempt attempt, Rule rule, boolean namesAThing) {
    Person rightful =
        switch (rule) {
          case WORKER, MEMBER -> member;
          case ADMIN -> admin;
          case SUPPORT -> SUPPORT;
          case OPERATOR -> OPERATOR;
          default -> owner;
        };
    List<Person> tooLow =
        switch (rule) {
          case ADMIN -> List.of(member);
          case OWNER -> List.of(member, admin);
          case SUPPORT -> List.of(OTHER_USER, owner);
          case OPERATOR -> List.of(OTHER_USER, owner, SUPPORT);
          default -> List.of();
        };
    attempt.by(SIGNED_OUT).expectError(401, "unauthenticated");
    attempt.by(key).expectError(401, "unauthenticated");
    if (!attempt.method().equals("GET")) {
      attempt
          .by(SIGNED_OUT, "Cookie", rightful.browser().cookie)
          .expectError(401, "unauthenticated");
    }
    if (rule != Rule.WORKER || namesAThing) {
      attempt.by(GUEST).expect(rule == Rule.WORKER ? 404 : 401);
    }
    tooLow.forEach(person -> attempt.by(person.browser()).expectError(403, "forbidden"));
    if (namesAThing) {
      Stream.of(OTHER_USER, OTHER_WORKSPACE, SUPPORT, OPERATOR)
          .forEach(outsider -> attempt.by(outsider.browser()).expectError(404, "not_found"));
    }
    expectAdmitted(attempt.by(rightful.browser()));
  }

  /** So the refusals were for who asked, and not for a mistyped request. */
  private static void expectAdmitted(Answer answer) {
    assertThat(answer.status()).as(answer::text).isLessThan(500).isNotIn(401, 403, 404, 405);
  }

  private record Attempt(String method, String path, String json) {
    Answer by(Browser browser) {
      return by(SIGNED_OUT, "Cookie", browser.cookie, Browser.CSRF, browser.csrfToken);
    }

    Answer by(Client client, String... headers) {
      String[] all =
          Stream.concat(Stream.of("Content-Type", "application/json"), Stream.of(headers))
              .toArray(String[]::new);
      return client.send(
          method,
          path,
          method.equals("GET")
              ? BodyPublishers.noBody()
              : BodyPublishers.ofString(json.replace('\'', '"')),
          all);
    }
  }

  /** A field that a route does not take would be refused before its caller is. */
  private String bodyFor(String route) {
    String email = "'email':'" + Person.newAddress() + "'";
    return switch (route.split(" ", -1)[1]) {
      case "/v1/jobs", "/internal/jobs" -> "{'tool':'repair','documentId':'" + document + "'}";
      case "/v1/batches", "/internal/batches" ->
          "{'tool':'repair','documentIds':['" + document + "']}";
      case "/internal/sign-up", "/internal/sign-in", "/internal/password/forgot" ->
          "{" + email + ",'password':'" + Person.PASSWORD + "'}";
      case "/internal/account/workspace" -> "{'workspaceId':'" + valueOf("workspace", "") + "'}";
      case String path when path.startsWith("/internal/workspaces") ->
          "{"
              + email
              + ",'name':'Name','role':'admin','enforcesMfa':false,'keepsFilesInEu':false,'userId':'"
              + member.id()
              + "'}";
      default -> "{}";
    };
  }

  private String fill(String path) {
    return Pattern.compile("\\{(\\w+)}")
        .matcher(path)
        .replaceAll(name -> valueOf(name.group(1), path));
  }

  private String valueOf(String name, String path) {
    return switch (name) {
      case "id", "job" -> thingIn(path);
      case "recipient" -> "rcp_" + "0".repeat(26);
      case "workspace" -> workspace.substring("/workspaces/".length());
      case "user", "customer" -> Person.on(SERVER).joining(workspace, "member").id();
      case "device" -> owner.get("/account/security").json().at("/devices/0/id").asString();
      case "key" -> owner.get("/keys").json().at("/0/id").asString();
      case "invitation" -> invite();
      case "mail" -> {
        invite();
        yield OPERATOR.get("/admin/mail").json().at("/data/0/id").asString();
      }
      case "tool" -> "repair";
      case "code" -> "not_found";
      case "delivery" ->
          key.post("/v1/webhook-endpoints/" + thingIn(path) + "/test", "{}")
              .expect(202)
              .field("id");
      case "feature" -> OPERATOR.get("/admin/features").json().at("/0/name").asString();
      default -> "made-up";
    };
  }

  private String thingIn(String path) {
    return switch (path.split("/", -1)[2]) {
      case "documents" -> document;
      case "batches" ->
          key.awaitBatch(key.batch("repair", List.of(document), "{}").expect(202).field("id"))
              .field("id");
      case "webhook-endpoints" ->
          key.get("/v1/webhook-endpoints")
              .json()
              .at("/data/0/id")
              .asStringOpt()
              .orElseGet(() -> RECEIVER.register(key, "").field("id"));
      case "envelopes" ->
          key.post("/v1/envelopes", "{'documentIds':['" + document + "']}").expect(201).field("id");
      case "templates" ->
          key.post("/v1/templates", "{'name':'Form','documentIds':['" + document + "']}")
              .expect(201)
              .field("id");
      default -> endedJob();
    };
  }

  private String endedJob() {
    return key.awaitState(
            key.order("segment", List.of(document), "{}").expect(202).field("id"), "succeeded")
        .field("id");
  }

  private String invite() {
    return owner
        .post(workspace + "/invitations", "{'email':'%s','role':'member'}", Person.newAddress())
        .json()
        .at("/invitation/id")
        .asString();
  }

  private static Map<String, Rule> rules() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/route-rules.txt")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" ", 2))
        .collect(Collectors.toMap(line -> line[1], line -> Rule.valueOf(line[0])));
  }
}
