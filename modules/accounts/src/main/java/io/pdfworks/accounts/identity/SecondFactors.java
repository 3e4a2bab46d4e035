package io.pdfworks.accounts.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Outbox;
import io.pdfworks.platform.Secrets;
import java.net.URLEncoder;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** An authenticator app, and recovery codes for when it is lost. Every code works once. */
@Service
@Transactional
public class SecondFactors {
  private static final String PURPOSE = "totp";
  private static final int RECOVERY_CODES = 10;
  private static final int RECOVERY_BYTES = 10;

  /** The secret as people type it, and as a QR code holds it. */
  public record Enrolment(String secret, String uri) {
    @Override
    public String toString() {
      return "Enrolment[hidden]";
    }
  }

  private final JdbcClient sql;
  private final MasterKey masterKey;
  private final Outbox outbox;
  private final Clock clock;

  SecondFactors(JdbcClient sql, MasterKey masterKey, Outbox outbox, Clock clock) {
    this.sql = sql;
    this.masterKey = masterKey;
    this.outbox = outbox;
    this.clock = clock;
  }

  /** It counts for nothing until a code confirms it. */
  public Enrolment begin(Account account) {
    account.requireVerified();
    requireState(account, false);
    byte[] secret = Secrets.randomBytes(Totp.SECRET_BYTES);
    sql.sql(
            "insert into user_mfa_factors values (?, ?) on conflict (user_id) do update set secret = excluded.secret, last_step = 0")
        .params(account.id(), masterKey.seal(secret, PURPOSE + account.id()))
        .update();
    String label = URLEncoder.encode(account.email(), UTF_8);
    return new Enrolment(
        Totp.spell(secret),
        "otpauth://totp/PDFWorks:%s?issuer=PDFWorks&secret=%s"
            .formatted(label, Totp.spell(secret)));
  }

  /** Gives the recovery codes. */
  public List<String> confirm(Account account, String code) {
    requireState(account, false);
    if (!takesAppCode(account.id(), bare(code))) {
      throw ApiException.invalid(
          "code", "That code is not right. Type the six digits that the app shows now.");
    }
    turn(account, true);
    return drawRecoveryCodes(account.id());
  }

  /** The old ones stop working. */
  public List<String> renewRecoveryCodes(Account account) {
    requireState(account, true);
    return drawRecoveryCodes(account.id());
  }

  public void remove(Account account) {
    requireState(account, true);
    sql.sql("delete from user_mfa_factors where user_id = ?").param(account.id()).update();
    sql.sql("delete from user_recovery_codes where user_id = ?").param(account.id()).update();
    turn(account, false);
  }

  public int recoveryCodesLeft(UUID user) {
    return sql.sql("select count(*) from user_recovery_codes where user_id = ?")
        .param(user)
        .query(Integer.class)
        .single();
  }

  /** Uses the code up. */
  boolean takes(UUID user, String code) {
    return takesAppCode(user, bare(code))
        || sql.sql("delete from user_recovery_codes where user_id = ? and code_hash = ?")
                .params(user, Secrets.hash(bare(code)))
                .update()
            == 1;
  }

  private boolean takesAppCode(UUID user, String code) {
    long step =
        sql.sql("select secret from user_mfa_factors where user_id = ?")
            .param(user)
            .query((row, _) ->
                Totp.stepOf(code, masterKey.open(row.getBytes(1), PURPOSE + user), clock.instant()))
            .optional()
            .orElse(0L);
    return sql.sql("update user_mfa_factors set last_step = ? where user_id = ? and last_step < ?")
            .params(step, user, step)
            .update()
        == 1;
  }

  private List<String> drawRecoveryCodes(UUID user) {
    sql.sql("delete from user_recovery_codes where user_id = ?").param(user).update();
    List<String> codes = new ArrayList<>();
    while (codes.size() < RECOVERY_CODES) {
      String code = bare(Totp.spell(Secrets.randomBytes(RECOVERY_BYTES)));
      sql.sql("insert into user_recovery_codes values (?, ?)")
          .params(user, Secrets.hash(code))
          .update();
      codes.add(code.replaceAll("(.{4})(?!$)", "$1-"));
    }
    return codes;
  }

  private void turn(Account account, boolean isOn) {
    sql.sql("update users set mfa_enabled = ? where id = ?").params(isOn, account.id()).update();
    outbox.send(Letters.secondFactor(account, isOn));
  }

  private static void requireState(Account account, boolean isOn) {
    if (account.hasMfa() != isOn) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          isOn
              ? "Two-step sign-in is off."
              : "Two-step sign-in is on already. Turn it off to set up another app.");
    }
  }

  private static String bare(String code) {
    return code.replaceAll("(?U)[\\s-]", "").toLowerCase(Locale.ROOT);
  }
}
