package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.platform.IdKind;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Sends passwords and search terms by every route, and then looks for them everywhere. */
class SecretsIT {
  /** Every secret holds this, and so do the files' names and text. */
  private static final String MARKER = "zqsecret";

  private static final byte[] LETTER = Drawn.lettered("Dear " + MARKER);
  private static final byte[] LOCKED = Pdfs.locked(MARKER + "-old", "a");

  /** A call, and the code of the error that it ends in, if any. {@code $} stands for the marker. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Call(String tool, byte[] file, String template, String error) {
    String options() {
      return template.replace("$", MARKER);
    }
  }

  private static final List<Call> CALLS =
      List.of(
          new Call("redact", LETTER, "{'terms':['$','$-absent']}", null),
          new Call("redact", LETTER, "{'patterns':['$|x{9}'],'dryRun':true}", null),
          new Call("redact", LETTER, "{'terms':['$-absent']}", "no_matches"),
          new Call("redact", LETTER, "{'patterns':['$(']}", "invalid_option"),
          new Call("redact", LETTER, "{'terms':'$','$':1}", "invalid_option"),
          new Call("redact", LOCKED, "{'terms':['$']}", "password_required"),
          new Call("protect", LETTER, "{'userPassword':'$-user','ownerPassword':'$-owner'}", null),
          new Call("protect", LETTER, "{'userPassword':['$']}", "invalid_option"),
          new Call("unlock", LOCKED, "{'password':'$-old'}", null),
          new Call("unlock", LOCKED, "{'passwords':['$-wrong']}", "password_incorrect"));

  @Test
  void noPasswordOrSearchTermIsLoggedOrStoredInTheClear(@TempDir Path home) throws Exception {
    Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx--x--x"));
    String job = null;
    try (var server = new PackagedServer(home, Map.of("LOGGING_LEVEL_IO_PDFWORKS", "trace"))) {
      Client client = server.awaitClient();
      for (Call call : CALLS) {
        inOneCall(client, call);
        job = Objects.requireNonNullElse(asJob(client, call), String.valueOf(job));
      }
      sendMalformed(client);

      // Each search finds a job's id, which shows that it sees into what it searches.
      String uuid = IdKind.JOB.require(job).toString();
      assertThat(dumpOf(server.database())).contains(uuid).doesNotContain(spellings());
      assertThat(server.output()).contains(job);
      assertThat(server.filesHolding(uuid)).anyMatch(file -> file.toString().contains("/redis/"));
      assertThat(server.filesHolding(spellings())).isEmpty();

      server.close();

      // Options are deleted when a job ends, but PostgreSQL's log and dead rows still have them.
      assertThat(server.filesHolding("password_incorrect"))
          .anyMatch(file -> file.toString().contains("/pg_wal/"));
      assertThat(server.filesHolding(spellings())).isEmpty();
    }
    assertThat(home.resolve(".pdfbox.cache")).doesNotExist();
  }

  private static void inOneCall(Client client, Call call) {
    Answer answer = client.post("/v1/tools/" + call.tool(), formOf(call).options(call.options()));
    if (call.error() == null) {
      assertThat(answer.expect(200).header("PDFWorks-Warnings")).doesNotContain(MARKER);
    } else {
      assertThat(answer.json().at("/error/code").asString()).isEqualTo(call.error());
    }
  }

  /** Null if it is refused before it is queued. */
  private static String asJob(Client client, Call call) {
    String document = client.post("/v1/documents", formOf(call)).expect(201).field("id");
    Answer ordered = client.order(call.tool(), List.of(document), call.options());
    if (ordered.status() != 202) {
      ordered.expectError(400, call.error());
      return null;
    }
    String id = ordered.field("id");
    Answer ended = client.awaitState(id, call.error() == null ? "succeeded" : "failed");
    assertThat(ended.json().at("/error/code").asString(null)).isEqualTo(call.error());
    return id;
  }

  /** Parsers quote what they choke on. */
  private static void sendMalformed(Client client) {
    client.post("/v1/jobs", "{'options':{'password':" + MARKER + "}}").expect(400);
    client.post("/v1/jobs", "{'tool':'unlock','password':'" + MARKER + "'}").expect(400);
    client.post("/v1/tools/unlock", Form.of(LOCKED).options("{'password':" + MARKER)).expect(400);
    client.post("/v1/tools/unlock", Form.of(LOCKED).field("password", MARKER)).expect(400);
    client.post("/v1/tools/unlock?password=" + MARKER + "%ff", Form.of(LOCKED)).expect(422);
    client
        .send(
            "POST",
            "/v1/tools/unlock",
            BodyPublishers.ofString("password=" + MARKER + "%"),
            "Content-Type",
            "application/x-www-form-urlencoded")
        .expect(415);
  }

  private static Form formOf(Call call) {
    return new Form().file(MARKER + ".pdf", call.file());
  }

  private static String dumpOf(JdbcClient database) {
    return database
        .sql("select tablename from pg_tables where schemaname = 'public'")
        .query(String.class)
        .list()
        .stream()
        .flatMap(table ->
            database.sql("select t::text from " + table + " t").query(String.class).list().stream())
        .collect(joining("\n"));
  }

  /** As it is, and in each encoding that is no encryption. */
  private static String[] spellings() {
    byte[] bytes = MARKER.getBytes(UTF_8);
    Stream<String> inBase64 =
        IntStream.range(0, 3)
            .mapToObj(skip ->
                Base64.getEncoder().encodeToString(Arrays.copyOfRange(bytes, skip, skip + 6)));
    Stream<String> others =
        Stream.of(
            MARKER,
            HexFormat.of().formatHex(bytes),
            new String(MARKER.getBytes(UTF_16BE), ISO_8859_1),
            new String(MARKER.getBytes(UTF_16LE), ISO_8859_1));
    return Stream.concat(inBase64, others).toArray(String[]::new);
  }
}
