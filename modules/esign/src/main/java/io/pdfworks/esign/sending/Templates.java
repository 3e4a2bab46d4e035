package io.pdfworks.esign.sending;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Holdings;
import io.pdfworks.documents.Documents;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.SealedJson;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** An owner's templates. Each keeps its files until it is deleted. */
@Service
@Order(0)
@Transactional
public class Templates implements Holdings {
  private static final int MOST = 500;

  private final JdbcClient sql;
  private final SealedJson<Template> column;
  private final Documents documents;
  private final AuditLog audit;

  Templates(JdbcClient sql, MasterKey masterKey, Documents documents, AuditLog audit) {
    this.sql = sql;
    this.column = new SealedJson<>(masterKey, Template.class) {};
    this.documents = documents;
    this.audit = audit;
  }

  TemplateView create(Caller caller, Template template) {
    if (sql.sql("select count(*) from templates where owner_id = ?")
            .param(caller.ownerId())
            .query(Integer.class)
            .single()
        >= MOST) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "There are " + MOST + " templates, which is the limit. Delete one.");
    }
    UUID id = IdKind.newUuid();
    documents.hold(caller.ownerId(), template.packet().documents(), id);
    sql.sql("insert into templates values (?, ?, ?)")
        .params(id, caller.ownerId(), column.seal(template))
        .update();
    audit.record(caller, "template.created", template.name());
    return TemplateView.of(id, template);
  }

  /** It stays locked to the end of the caller's transaction. */
  public Template get(UUID owner, UUID id) {
    return sql.sql("select body from templates where owner_id = ? and id = ? for update")
        .params(owner, id)
        .query((row, _) -> column.open(row.getBytes(1)))
        .optional()
        .orElseThrow(IdKind.TEMPLATE::notFound);
  }

  public TemplateView view(UUID owner, UUID id) {
    return TemplateView.of(id, get(owner, id));
  }

  public Page<TemplateView> list(UUID owner, @Nullable String cursor, int limit) {
    List<TemplateView> found =
        sql.sql(
                "select id, body from templates where owner_id = ? and id < ? order by id desc limit ?")
            .params(owner, IdKind.TEMPLATE.before(cursor), limit + 1)
            .query((row, _) ->
                TemplateView.of(row.getObject(1, UUID.class), column.open(row.getBytes(2))))
            .list();
    return Page.of(found, limit, view -> IdKind.TEMPLATE.format(view.id()));
  }

  public TemplateView revise(UUID owner, UUID id, TemplateRequest request) {
    if (request.documentIds() != null || request.envelopeId() != null) {
      throw ApiException.invalid(
          "documentIds", "A template keeps its documents. Make a new one for others.");
    }
    Template revised = request.over(get(owner, id));
    sql.sql("update templates set body = ? where id = ?").params(column.seal(revised), id).update();
    return TemplateView.of(id, revised);
  }

  public void delete(Caller caller, UUID id) {
    audit.record(caller, "template.deleted", remove(caller.ownerId(), id).name());
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    archive.addJson("templates.json", list(owner, null, 2 * MOST).data());
  }

  @Override
  public void destroy(UUID owner) {
    list(owner, null, 2 * MOST).data().forEach(template -> remove(owner, template.id()));
  }

  private Template remove(UUID owner, UUID id) {
    Template template = get(owner, id);
    sql.sql("delete from templates where id = ?").param(id).update();
    documents.release(owner, template.packet().documents(), id);
    documents.deleteUnheld(owner, template.packet().documents());
    return template;
  }
}
