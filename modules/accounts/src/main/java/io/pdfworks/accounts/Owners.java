package io.pdfworks.accounts;

import io.pdfworks.accounts.identity.Account;
import io.pdfworks.platform.ApiException;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What other modules may know of a user or a workspace as the owner of things. */
@Service
public class Owners {
  public enum Kind {
    GUEST,
    UNVERIFIED,
    USER,
    WORKSPACE
  }

  public record Owner(UUID id, Kind kind, String name, int seats, boolean isClosed) {
    public void requireVerified() {
      if (kind == Kind.UNVERIFIED) {
        throw new ApiException(Account.UNVERIFIED);
      }
    }
  }

  private final JdbcClient sql;

  Owners(JdbcClient sql) {
    this.sql = sql;
  }

  /** The first admin has a key before an address. */
  public Owner get(UUID id) {
    return sql.sql(
            """
            select id, display_name as name, 1 as seats, deleted_at is not null as is_closed,
              case when site_role = 'guest' then 'GUEST'
                   when site_role = 'user' and email_verified_at is null then 'UNVERIFIED'
                   else 'USER' end as kind
            from users where id = :id
            union all
            select id, name, (select count(*) from workspace_members where workspace_id = :id),
              deleted_at is not null, 'WORKSPACE'
            from workspaces where id = :id
            """)
        .param("id", id)
        .query(Owner.class)
        .single();
  }

  public boolean keepsFilesInEu(UUID id) {
    return sql.sql("select exists (select from workspaces where id = ? and keeps_files_in_eu)")
        .param(id)
        .query(Boolean.class)
        .single();
  }

  /** The addresses of those who answer for it, a workspace's owner first. */
  public List<String> contactsOf(UUID id) {
    return sql.sql(
            """
            select email from users u
              left join workspace_members m on m.user_id = u.id and m.workspace_id = :id
            where email_verified_at is not null and (u.id = :id or m.role in ('owner', 'admin'))
            order by m.role desc, u.id
            """)
        .param("id", id)
        .query((row, _) -> row.getString(1))
        .list();
  }

  /** Whether a key that this user made for this owner may still act. */
  public boolean mayAct(UUID user, UUID owner) {
    return sql.sql(
            """
            select exists (
              select from users u
                left join workspace_members m on m.user_id = u.id and m.workspace_id = :owner
              where u.id = :user and suspended_at is null and deleted_at is null
                and (u.id = :owner or m.role in ('owner', 'admin')))
            """)
        .param("user", user)
        .param("owner", owner)
        .query(Boolean.class)
        .single();
  }
}
