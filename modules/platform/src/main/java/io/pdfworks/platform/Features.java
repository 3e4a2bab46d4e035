package io.pdfworks.platform;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What staff can switch off while the server runs. Other nodes notice within seconds. */
@Service
public class Features {
  public static final String SIGN_UP = "sign-up";

  private static final Duration FRESH = Duration.ofSeconds(5);

  private record Reading(Set<String> disabled, Instant staleAt) {}

  private final JdbcClient sql;
  private final Clock clock;
  private volatile @Nullable Reading last;

  Features(JdbcClient sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  public static String tool(String slug) {
    return "tool." + slug;
  }

  public static String ocrLanguage(String code) {
    return "ocr-language." + code;
  }

  public boolean isOn(String feature) {
    Reading reading = last;
    if (reading == null || clock.instant().isAfter(reading.staleAt())) {
      reading =
          new Reading(
              sql.sql("select name from disabled_features")
                  .query((row, _) -> row.getString(1))
                  .set(),
              clock.instant().plus(FRESH));
      last = reading;
    }
    return !reading.disabled().contains(feature);
  }

  public void set(String feature, boolean isOn) {
    sql.sql(
            isOn
                ? "delete from disabled_features where name = ?"
                : "insert into disabled_features values (?) on conflict do nothing")
        .param(feature)
        .update();
    last = null;
  }
}
