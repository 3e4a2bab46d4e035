package io.pdfworks.documents.store;

import io.pdfworks.documents.blob.Blobs;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Shreds what has outlived its retention, and clears away what a crash left behind. */
@Component
public class RetentionJanitor {
  private static final int BATCH = 200;

  /** A file with no row may belong to an upload in progress, but not for longer than this. */
  private static final Duration LONGEST_UPLOAD = Duration.ofHours(24);

  private final DocumentRepository documents;
  private final Shredder shredder;
  private final Blobs blobs;
  private final TransactionTemplate transaction;
  private final Clock clock;

  RetentionJanitor(
      DocumentRepository documents,
      Shredder shredder,
      Blobs blobs,
      TransactionTemplate transaction,
      Clock clock) {
    this.documents = documents;
    this.shredder = shredder;
    this.blobs = blobs;
    this.transaction = transaction;
    this.clock = clock;
  }

  @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
  void shredExpired() {
    boolean more = true;
    while (more) {
      more = Boolean.TRUE.equals(transaction.execute(_ -> shredBatch()));
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  @SchedulerLock(name = "blob-sweep", lockAtLeastFor = "55m", lockAtMostFor = "2h")
  void sweepOnOneNode() throws IOException {
    deleteKeylessFiles();
  }

  public void deleteKeylessFiles() throws IOException {
    blobs.sweep(clock.instant().minus(LONGEST_UPLOAD), documents::knownStorageKeys);
  }

  private boolean shredBatch() {
    Instant now = clock.instant();
    List<Document> locked = documents.lockDue(now, BATCH);
    for (Document document : locked) {
      if (document.isDue(now)) { // a hold may have come between the query's look and its lock
        shredder.shred(document, Document.Status.EXPIRED);
      }
    }
    return locked.size() == BATCH;
  }
}
