package io.pdfworks.documents.store;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface DocumentRepository extends Repository<Document, UUID> {
  Document save(Document document);

  boolean existsById(UUID id);

  @Query(
      "from Document d join fetch d.blob where d.ownerId = :owner and d.id < :before order by d.id desc")
  List<Document> findNewest(UUID owner, UUID before, Limit limit);

  @Query("select id from Document where ownerId = :owner and deletedAt is null order by id")
  List<UUID> idsOf(UUID owner);

  @Query(
      "from Document d left join fetch d.blob left join fetch d.holders where d.ownerId = :owner and d.id in :ids")
  List<Document> find(UUID owner, Collection<UUID> ids);

  /** Locks in the order of the ids, so that two callers cannot deadlock. */
  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Document where ownerId = :owner and id in :ids order by id")
  List<Document> lock(UUID owner, Collection<UUID> ids);

  /** Skips locked rows, so the janitors of several nodes share the work. */
  @NativeQuery(
      """
      select d.* from documents d join document_blobs b on b.document_id = d.id
      where b.expires_at <= :now
        and not exists (select from document_holds h where h.document_id = d.id)
      limit :limit for update of d skip locked
      """)
  List<Document> lockDue(Instant now, int limit);

  @Query("select stored.storageKey from DocumentBlob where stored.storageKey in :keys")
  Set<String> knownStorageKeys(Collection<String> keys);
}
