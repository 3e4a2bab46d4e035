package io.pdfworks.documents;

import io.pdfworks.billing.Entitlements;
import io.pdfworks.documents.store.Document;
import io.pdfworks.documents.store.DocumentRepository;
import io.pdfworks.documents.store.Shredder;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Settings;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The documents of one owner at a time. Another owner's id is not found. */
@Service
@Transactional
public class Documents {
  private final DocumentRepository documents;
  private final Shredder shredder;
  private final Settings.Retention retention;
  private final Entitlements entitlements;
  private final Clock clock;

  Documents(
      DocumentRepository documents,
      Shredder shredder,
      Entitlements entitlements,
      Settings settings,
      Clock clock) {
    this.entitlements = entitlements;
    this.documents = documents;
    this.shredder = shredder;
    this.retention = settings.retention();
    this.clock = clock;
  }

  /** Makes a finished draft a document. */
  public UUID keep(UUID owner, Draft upload) {
    UUID id = IdKind.newUuid();
    keepAs(id, owner, upload);
    return id;
  }

  /** Keeps a draft under an id that was handed out before. */
  public void keepAs(UUID id, UUID owner, Draft upload) {
    entitlements.requireRoomFor(owner, upload.size());
    store(id, owner, null, upload);
  }

  /** For what the server made, which no plan's limit on size refuses. */
  public UUID keepResult(UUID owner, @Nullable UUID jobId, Draft result) {
    return store(IdKind.newUuid(), owner, jobId, result);
  }

  public boolean isTaken(UUID id) {
    return documents.existsById(id);
  }

  public DocumentView get(UUID owner, UUID id) {
    Document document = only(documents.find(owner, List.of(id)));
    document.requireReadable(clock.instant());
    return document.view();
  }

  /** Those that have not been shredded, newest first. */
  public Page<DocumentView> list(UUID owner, @Nullable String cursor, int limit) {
    List<Document> found =
        documents.findNewest(owner, IdKind.DOCUMENT.before(cursor), Limit.of(limit + 1));
    return Page.of(found.stream().map(Document::view).toList(), limit, DocumentView::id);
  }

  /** Keeps the documents from being shredded until the holder releases them. */
  public void hold(UUID owner, Collection<UUID> ids, UUID holder) {
    List<Document> found = documents.lock(owner, ids);
    if (found.size() < Set.copyOf(ids).size()) {
      throw IdKind.DOCUMENT.notFound();
    }
    found.forEach(document -> document.hold(holder, clock.instant()));
  }

  /** The same for those that are still there. */
  public void holdWhatRemains(UUID owner, Collection<UUID> ids, UUID holder) {
    documents.lock(owner, ids).stream()
        .filter(document -> document.isReadable(clock.instant()))
        .forEach(document -> document.hold(holder, clock.instant()));
  }

  /** Ends a hold, from which moment the retention after a job counts. */
  public void release(UUID owner, Collection<UUID> ids, UUID holder) {
    documents
        .lock(owner, ids)
        .forEach(document -> document.release(holder, retention, clock.instant()));
  }

  /** Shreds a document, or refuses while it is held. */
  public void delete(UUID owner, UUID id) {
    Document document = only(documents.lock(owner, List.of(id)));
    document.requireReadable(clock.instant());
    shredder.shred(document, Document.Status.DELETED);
  }

  /** Shreds those of the documents that still exist and that nothing holds. */
  public void deleteUnheld(UUID owner, Collection<UUID> ids) {
    documents.lock(owner, ids).stream()
        .filter(Document::canBeShredded)
        .forEach(document -> shredder.shred(document, Document.Status.DELETED));
  }

  private UUID store(UUID id, UUID owner, @Nullable UUID jobId, Draft draft) {
    documents.save(new Document(id, owner, jobId, draft.finished(), retention, clock.instant()));
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCompletion(int status) {
            if (status != STATUS_ROLLED_BACK) { // in doubt, the row may exist and need its file
              draft.markKept();
            }
          }
        });
    return id;
  }

  private static Document only(List<Document> found) {
    return found.stream().findFirst().orElseThrow(IdKind.DOCUMENT::notFound);
  }
}
