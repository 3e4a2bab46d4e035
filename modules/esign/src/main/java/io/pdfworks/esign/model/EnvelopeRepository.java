package io.pdfworks.esign.model;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

public interface EnvelopeRepository extends Repository<Envelope, UUID> {
  Envelope save(Envelope envelope);

  void flush();

  void delete(Envelope envelope);

  Optional<Envelope> findById(UUID id);

  @Query("from Envelope where id = :id and ownerId = :owner and deletedAt is null")
  Optional<Envelope> find(UUID owner, UUID id);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Envelope where id = :id and ownerId = :owner and deletedAt is null")
  Optional<Envelope> lock(UUID owner, UUID id);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Envelope where id = :id")
  Optional<Envelope> lockAny(UUID id);

  @Query(
      "from Envelope where ownerId = :owner and deletedAt is null and id < :before and status in :statuses and (isTest = true or :testsOnly = false) order by id desc")
  List<Envelope> findNewest(
      UUID owner, boolean testsOnly, List<Status> statuses, UUID before, Limit limit);

  @Query("select id from Envelope where ownerId = :owner and deletedAt is null order by id")
  List<UUID> idsOf(UUID owner);

  @Query("select e.id from Envelope e join e.recipients r join r.linkHashes h where h = :linkHash")
  Optional<UUID> idByLink(String linkHash);

  @Query("select e.id from Envelope e join e.recipients r where r.id = :recipient")
  Optional<UUID> idByRecipient(UUID recipient);

  @NativeQuery(
      "select * from envelopes where due_at <= :now and seal_at is null order by due_at limit 1 for no key update skip locked")
  Optional<Envelope> lockDue(Instant now);

  @NativeQuery(
      "select * from envelopes where seal_at <= :now order by seal_at limit 1 for no key update skip locked")
  Optional<Envelope> lockUnsealed(Instant now);
}
