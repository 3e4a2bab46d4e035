package io.pdfworks.esign.trail;

import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedJson;
import io.pdfworks.platform.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.erdtman.jcs.JsonCanonicalizer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Envelopes' audit trails. Each event holds the hash of the one before. */
@Component
public class Trail {
  private static final DateTimeFormatter MILLIS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  @Schema(name = "AuditTrail")
  public record Events(List<AuditEvent> events) {}

  private record End(int sequence, String hash) {}

  private final JdbcClient sql;
  private final SealedJson<AuditEvent> column;

  Trail(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    column = new SealedJson<>(masterKey, AuditEvent.class) {};
  }

  /** The caller has locked the envelope. */
  public void append(
      UUID envelope,
      String type,
      Actor actor,
      String documentSha256,
      Map<String, Object> data,
      Instant now) {
    End last =
        sql.sql(
                "select sequence, hash from envelope_events where envelope_id = ? order by sequence desc limit 1")
            .param(envelope)
            .query(End.class)
            .optional()
            .orElse(new End(0, "0".repeat(64)));
    Function<String, AuditEvent> with =
        hash ->
            new AuditEvent(
                last.sequence() + 1,
                type,
                MILLIS.format(now),
                actor,
                documentSha256,
                new TreeMap<>(data),
                last.hash(),
                hash);
    AuditEvent event = with.apply(hashOf(with.apply("")));
    sql.sql("insert into envelope_events values (?, ?, ?, ?, ?)")
        .params(envelope, event.sequence(), column.seal(event), event.hash(), Timestamp.from(now))
        .update();
  }

  public Events of(UUID envelope) {
    return new Events(
        sql.sql("select event from envelope_events where envelope_id = ? order by sequence")
            .param(envelope)
            .query((row, _) -> column.open(row.getBytes(1)))
            .list());
  }

  private static String hashOf(AuditEvent event) {
    ObjectNode json = JsonMapper.shared().valueToTree(event);
    try {
      return Secrets.hash(
          new JsonCanonicalizer(json.without("hash").toString()).getEncodedString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
