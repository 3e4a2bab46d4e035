package io.pdfworks.esign.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What signers have entered. They are rows of their own, since a drawn signature is large. */
@Component
public class Values {
  /** Each change is an event, which is kept for years. */
  private static final int MOST_CHANGES = 50;

  private final JdbcClient sql;
  private final MasterKey masterKey;

  Values(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    this.masterKey = masterKey;
  }

  /** By key, without the empty ones. */
  public Map<String, String> of(Envelope envelope) {
    return sql
        .sql("select key, value from envelope_values where envelope_id = ?")
        .param(envelope.getId())
        .query((row, _) -> Map.entry(row.getString(1), open(row.getBytes(2))))
        .list()
        .stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Empty clears it. Gives whether that is a change. */
  public boolean set(Envelope envelope, String key, String value) {
    String former =
        sql.sql("select value from envelope_values where envelope_id = ? and key = ?")
            .params(envelope.getId(), key)
            .query((row, _) -> open(row.getBytes(1)))
            .optional()
            .orElse("");
    if (former.equals(value)) {
      return false;
    }
    int changes =
        sql.sql(
                """
                insert into envelope_values (envelope_id, key, value) values (?, ?, ?)
                on conflict (envelope_id, key) do update set value = excluded.value, changes = envelope_values.changes + 1
                returning changes
                """)
            .params(
                envelope.getId(), key, masterKey.seal(value.getBytes(UTF_8), SealedText.PURPOSE))
            .query(Integer.class)
            .single();
    if (changes > MOST_CHANGES) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "value",
          "A field can be changed " + MOST_CHANGES + " times, and this one has been.");
    }
    return true;
  }

  public void erase(Envelope envelope, List<Field> fields) {
    sql.sql("delete from envelope_values where envelope_id = ? and key = any (?)")
        .params(envelope.getId(), fields.stream().map(Field::key).toArray(String[]::new))
        .update();
  }

  private String open(byte[] sealed) {
    return new String(masterKey.open(sealed, SealedText.PURPOSE), UTF_8);
  }
}
