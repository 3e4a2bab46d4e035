package io.pdfworks.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.PublicId;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Who did what: one log for each workspace, and one for the staff. Nothing here edits an entry. */
@Service
public class AuditLog {
  private static final String PURPOSE = "audit";

  /** The actor is the address that they had at the time. */
  public record Entry(
      @PublicId(IdKind.AUDIT_ENTRY) UUID id,
      Instant createdAt,
      String actor,
      String action,
      String target) {}

  /** A document as a target. Its name leaves the log when it is shredded. */
  public record File(String id, String name) {}

  private final JdbcClient sql;
  private final MasterKey masterKey;

  AuditLog(JdbcClient sql, MasterKey masterKey) {
    this.sql = sql;
    this.masterKey = masterKey;
  }

  /** In the caller's workspace. What people do with their own files is not recorded. */
  public void record(Caller caller, String action, String target) {
    var _ = insertFor(caller, action, target);
  }

  public void record(Caller caller, String action, File file) {
    insertFor(caller, action, file.id())
        .ifPresent(entry ->
            sql.sql(
                    "insert into audit_file_names select id, document_id, ? from (select id from audit_entries where id = ?) entry, (select document_id from document_blobs where document_id = ? for key share) blob")
                .params(seal(file.name()), entry, IdKind.DOCUMENT.require(file.id()))
                .update());
  }

  public void record(UUID workspace, UUID actor, String action, String target) {
    insert(workspace, actor, "", action, target);
  }

  public void recordStaff(UUID actor, String action, String target) {
    insert(null, actor, "", action, target);
  }

  /** Newest first. With no workspace, the staff's. */
  public Page<Entry> read(@Nullable UUID workspace, @Nullable String cursor, int limit) {
    List<Entry> found =
        sql.sql(
                "select * from audit_entries left join audit_file_names on entry_id = id where %s and id < :before order by id desc limit :limit"
                    .formatted(
                        workspace == null ? "workspace_id is null" : "workspace_id = :workspace"))
            .param("workspace", workspace)
            .param("before", IdKind.AUDIT_ENTRY.before(cursor))
            .param("limit", limit + 1)
            .query((row, _) ->
                new Entry(
                    row.getObject("id", UUID.class),
                    row.getTimestamp("created_at").toInstant(),
                    row.getString("actor"),
                    row.getString("action"),
                    row.getBytes("name") == null
                        ? open(row.getBytes("target"))
                        : open(row.getBytes("name")) + " (" + open(row.getBytes("target")) + ")"))
            .list();
    return Page.of(found, limit, entry -> IdKind.AUDIT_ENTRY.format(entry.id()));
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void forgetOld() {
    sql.sql("delete from audit_entries where created_at < now() - interval '2 years'").update();
  }

  private Optional<UUID> insertFor(Caller caller, String action, String target) {
    if (caller.userId() == null || caller.ownerId().equals(caller.userId())) {
      return Optional.empty();
    }
    String key = caller.keyId() == null ? "" : " (" + IdKind.KEY.format(caller.keyId()) + ")";
    return Optional.of(insert(caller.ownerId(), caller.userId(), key, action, target));
  }

  private UUID insert(
      @Nullable UUID workspace, UUID actor, String means, String action, String target) {
    UUID id = IdKind.newUuid();
    sql.sql(
            "insert into audit_entries (id, workspace_id, actor, action, target) select ?, cast(? as uuid), email || ?, ?, ? from users where id = ?")
        .params(Arrays.asList(id, workspace, means, action, seal(target), actor))
        .update();
    return id;
  }

  private byte[] seal(String text) {
    return masterKey.seal(text.getBytes(UTF_8), PURPOSE);
  }

  private String open(byte[] sealed) {
    return new String(masterKey.open(sealed, PURPOSE), UTF_8);
  }
}
