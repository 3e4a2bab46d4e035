package io.pdfworks.platform;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Takes mail in the caller's transaction, so that it goes out if and only if that commits. */
@Service
public class Outbox {
  private static final String PURPOSE = "mail";

  /** A message's line in the log. */
  public record Entry(
      @PublicId(IdKind.MAIL) UUID id,
      String recipient,
      String subject,
      String state,
      int attempts,
      @Nullable String lastError,
      Instant createdAt) {}

  private final JdbcClient sql;
  private final MasterKey masterKey;
  private final JsonMapper json;

  Outbox(JdbcClient sql, MasterKey masterKey, JsonMapper json) {
    this.sql = sql;
    this.masterKey = masterKey;
    this.json = json;
  }

  public void send(Letter letter) {
    sql.sql("insert into mail (id, recipient, subject, letter) values (?, ?, ?, ?)")
        .params(
            IdKind.newUuid(),
            letter.to(),
            letter.subject(),
            masterKey.seal(json.writeValueAsBytes(letter), PURPOSE))
        .update();
  }

  /** Newest first. */
  public List<Entry> log(UUID before, int limit) {
    return sql.sql("select * from mail where id < ? order by id desc limit ?")
        .params(before, limit)
        .query((row, _) ->
            new Entry(
                row.getObject("id", UUID.class),
                row.getString("recipient"),
                row.getString("subject"),
                row.getString("state"),
                row.getInt("attempts"),
                row.getString("last_error"),
                row.getTimestamp("created_at").toInstant()))
        .list();
  }

  /** Empty once it has gone by SMTP or been given up. */
  public Optional<Letter> read(UUID id) {
    return sql.sql("select letter from mail where id = ? and letter is not null")
        .param(id)
        .query((row, _) -> json.readValue(masterKey.open(row.getBytes(1), PURPOSE), Letter.class))
        .optional();
  }

  /** Of an account that is deleted. What has yet to go still goes. */
  public void forget(String recipient) {
    sql.sql(
            "update mail set recipient = '', letter = null where lower(recipient) = lower(?) and state <> 'queued'")
        .param(recipient)
        .update();
  }
}
