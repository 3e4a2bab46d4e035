package io.pdfworks.accounts;

import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Signed-in devices. Each request looks its session up, so whatever ends one is felt at once. */
@Service
public class Sessions {
  /** The request's attribute that holds its {@link Visitor}. */
  public static final String VISITOR = "pdfworks.visitor";

  public static final Problem MFA_OWED =
      new Problem(
          ErrorCode.MFA_REQUIRED, "This workspace requires two-step sign-in. Set it up to go on.");

  static final int LONGEST_DAYS = 90;

  private static final int IDLE_DAYS = 30;
  private static final int LONGEST_USER_AGENT = 300;
  private static final String IS_LIVE =
      "s.last_seen_at > now() - interval '%d days' and s.created_at > now() - interval '%d days'"
          .formatted(IDLE_DAYS, LONGEST_DAYS);

  /**
   * @param ownerId the workspace that it works in, or else the user
   * @param role in that workspace; everyone is the owner of their own things
   * @param owesMfa whether that workspace demands a second factor that the user has not set up
   */
  public record Visitor(
      UUID sessionId, UUID userId, SiteRole siteRole, UUID ownerId, Role role, boolean owesMfa) {}

  public record Device(
      @PublicId(IdKind.SESSION) UUID id,
      String userAgent,
      String ipAddress,
      Instant createdAt,
      Instant lastSeenAt,
      boolean isCurrent) {}

  private final JdbcClient sql;

  Sessions(JdbcClient sql) {
    this.sql = sql;
  }

  public SessionCookie open(UUID user, HttpServletRequest request) {
    String token = Secrets.newToken();
    String agent = Objects.requireNonNullElse(request.getHeader(HttpHeaders.USER_AGENT), "");
    sql.sql(
            """
            insert into user_sessions (id, user_id, token_hash, user_agent, ip_address, workspace_id)
            select :id, :user, :hash, left(:agent, :longest), :ip,
              (select workspace_id from workspace_members where user_id = :user order by created_at desc limit 1)
            """)
        .params(
            Map.of(
                "id",
                IdKind.newUuid(),
                "user",
                user,
                "hash",
                Secrets.hash(token),
                "agent",
                agent,
                "longest",
                LONGEST_USER_AGENT,
                "ip",
                request.getRemoteAddr()))
        .update();
    return new SessionCookie(SessionCookie.Kind.USER, token);
  }

  public Optional<Visitor> find(SessionCookie cookie) {
    return sql.sql(
            """
            with seen as (
              update user_sessions s set last_seen_at = now()
              where token_hash = :hash and last_seen_at < now() - interval '1 minute' and %1$s)
            select s.id as session_id, s.user_id, upper(u.site_role) as site_role,
              coalesce(m.workspace_id, s.user_id) as owner_id, upper(coalesce(m.role, 'owner')) as role,
              coalesce(w.enforces_mfa, false) and not u.mfa_enabled as owes_mfa
            from user_sessions s
              join users u on u.id = s.user_id and u.suspended_at is null
              left join workspace_members m on (m.workspace_id, m.user_id) = (s.workspace_id, s.user_id)
              left join workspaces w on w.id = m.workspace_id
            where s.token_hash = :hash and %1$s
            """
                .formatted(IS_LIVE))
        .param("hash", Secrets.hash(cookie.token()))
        .query(Visitor.class)
        .optional();
  }

  public List<Device> of(UUID user, UUID current) {
    return sql.sql(
            "select s.*, id = ? as is_current from user_sessions s where user_id = ? and "
                + IS_LIVE
                + " order by last_seen_at desc")
        .params(current, user)
        .query(new SimplePropertyRowMapper<>(Device.class))
        .list();
  }

  /** The owner is a workspace of the user's, or the user. */
  public void workFor(UUID session, UUID owner) {
    sql.sql("update user_sessions set workspace_id = nullif(?, user_id) where id = ?")
        .params(owner, session)
        .update();
  }

  public void end(UUID user, UUID session) {
    if (sql.sql("delete from user_sessions where user_id = ? and id = ?")
            .params(user, session)
            .update()
        == 0) {
      throw IdKind.SESSION.notFound();
    }
  }

  public void endAll(UUID user, @Nullable UUID spared) {
    sql.sql(
            "delete from user_sessions where user_id = :user and id is distinct from cast(:spared as uuid)")
        .param("user", user)
        .param("spared", spared)
        .update();
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void forgetLapsed() {
    sql.sql("delete from user_sessions s where not (" + IS_LIVE + ")").update();
  }
}
