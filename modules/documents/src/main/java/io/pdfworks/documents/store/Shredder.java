package io.pdfworks.documents.store;

import io.pdfworks.documents.blob.Blobs;
import io.pdfworks.documents.blob.StoredBlob;
import java.time.Clock;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Destroys a blob's key with the transaction, and its ciphertext right after. */
@Component
public class Shredder {
  private final Blobs blobs;
  private final Clock clock;

  Shredder(Blobs blobs, Clock clock) {
    this.blobs = blobs;
    this.clock = clock;
  }

  /** The caller has locked the document. */
  public void shred(Document document, Document.Status reason) {
    StoredBlob blob = document.blob();
    document.shred(reason, clock.instant());
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            blobs.delete(blob);
          }
        });
  }
}
