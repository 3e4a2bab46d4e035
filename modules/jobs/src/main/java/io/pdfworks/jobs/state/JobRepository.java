package io.pdfworks.jobs.state;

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

/** States are spelt out in the native queries, so that the partial indexes serve them. */
public interface JobRepository extends Repository<Job, UUID> {
  Job save(Job job);

  void flush();

  boolean existsByIdAndFinishedAtIsNull(UUID id);

  List<Job> findAllById(Iterable<UUID> ids);

  @Query("from Job where id = :id and ownerId = :owner and deletedAt is null")
  Optional<Job> find(UUID owner, UUID id);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Job where id = :id and ownerId = :owner and deletedAt is null")
  Optional<Job> lock(UUID owner, UUID id);

  @Query(
      "from Job where ownerId = :owner and deletedAt is null and id < :before and createdAt >= :since order by id desc")
  List<Job> findNewest(UUID owner, Instant since, UUID before, Limit limit);

  @Query("select id from Job where ownerId = :owner and purgedAt is null order by id")
  List<UUID> unpurgedIdsOf(UUID owner);

  /** For workers, who act for every owner. */
  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Job where id = :id")
  Optional<Job> lockAny(UUID id);

  /** What waits in a queue, and the turn that one more of an owner's jobs would get in a lane. */
  record Backlog(long jobs, long ownJobs, long nextTurn) {}

  @NativeQuery(
      """
      select count(*), count(*) filter (where owner_id = :owner),
        coalesce(
          max(turn) filter (where priority_lane = :lane and owner_id = :owner) + 1,
          min(turn) filter (where priority_lane = :lane),
          0)
      from jobs where state = 'queued' and queue = :queue
      """)
  Backlog backlog(String queue, String lane, UUID owner);

  @NativeQuery(
      """
      select * from jobs
      where state = 'queued' and queue = :queue and priority_lane = :lane
        and available_at <= :now and expires_at > :now
      order by turn, id limit 1 for no key update skip locked
      """)
  Optional<Job> lockNext(String queue, String lane, Instant now);

  @NativeQuery(
      """
      select * from jobs
      where state in ('queued', 'running') and (expires_at <= :now or lease_expires_at <= :now)
      limit 1 for no key update skip locked
      """)
  Optional<Job> lockOverdue(Instant now);

  @NativeQuery(
      """
      select * from jobs where purged_at is null and finished_at is not null and expires_at <= :now
      limit :limit for no key update skip locked
      """)
  List<Job> lockPastRetention(Instant now, int limit);
}
