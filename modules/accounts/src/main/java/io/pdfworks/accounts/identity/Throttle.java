package io.pdfworks.accounts.identity;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Secrets;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Counts attempts in the database, so that all nodes agree. A refusal undoes no count. */
@Component
@Transactional(propagation = Propagation.NEVER)
public class Throttle {
  public enum Limit {
    GUESSES_AT_AN_ACCOUNT(10, 15),
    /** Many people can share one. */
    GUESSES_FROM_AN_ADDRESS(100, 15),
    SIGN_UPS_FROM_AN_ADDRESS(100, 60),
    MAILS_TO_AN_ADDRESS(5, 60),
    MAILS_BY_A_USER(100, 24 * 60);

    private final int most;
    private final int minutes;

    Limit(int most, int minutes) {
      this.most = most;
      this.minutes = minutes;
    }
  }

  private final JdbcClient sql;

  Throttle(JdbcClient sql) {
    this.sql = sql;
  }

  /** Counts before the attempt is judged, so that attempts made at once all count. */
  public void count(Limit limit, Object subject) {
    int count =
        sql.sql(
                """
                insert into attempts as a values (?, 1, now() + ? * interval '1 minute')
                on conflict (subject_hash) do update set
                  count = case when a.resets_at < now() then 1 else a.count + 1 end,
                  resets_at = case when a.resets_at < now() then excluded.resets_at else a.resets_at end
                returning count
                """)
            .params(hashOf(limit, subject), limit.minutes)
            .query(Integer.class)
            .single();
    if (count > limit.most) {
      String wait = limit.minutes > 60 ? "a day" : limit.minutes + " minutes";
      throw new ApiException(
          ErrorCode.RATE_LIMITED,
          "There have been too many attempts. Wait " + wait + " and try again.");
    }
  }

  /** For an attempt that proved right. */
  void refund(Limit limit, Object subject) {
    sql.sql("update attempts set count = count - 1 where subject_hash = ?")
        .param(hashOf(limit, subject))
        .update();
  }

  void clear(Limit limit, Object subject) {
    sql.sql("delete from attempts where subject_hash = ?").param(hashOf(limit, subject)).update();
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void forgetOld() {
    sql.sql("delete from attempts where resets_at < now()").update();
  }

  private static String hashOf(Limit limit, Object subject) {
    return Secrets.hash(limit.name() + subject.toString().toLowerCase(Locale.ROOT));
  }
}
