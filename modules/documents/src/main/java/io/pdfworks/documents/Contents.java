package io.pdfworks.documents;

import static java.util.Objects.requireNonNull;

import io.pdfworks.accounts.Owners;
import io.pdfworks.documents.blob.BlobReader;
import io.pdfworks.documents.blob.Blobs;
import io.pdfworks.documents.store.Document;
import io.pdfworks.documents.store.DocumentRepository;
import io.pdfworks.platform.IdKind;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** The way to documents' bytes: in through drafts, out through readers. */
@Service
public class Contents {
  private final DocumentRepository documents;
  private final Blobs blobs;
  private final Owners owners;

  private final TransactionTemplate transaction;
  private final Clock clock;

  Contents(
      DocumentRepository documents,
      Blobs blobs,
      Owners owners,
      TransactionTemplate transaction,
      Clock clock) {
    this.owners = owners;

    this.documents = documents;
    this.blobs = blobs;

    this.transaction = transaction;
    this.clock = clock;
  }

  public Draft newDraft(UUID owner) throws IOException {
    return new Draft(blobs, owners.keepsFilesInEu(owner));
  }

  public boolean canStore() {
    return blobs.canStore();
  }

  /** What is open stays readable to its end, even if the document is shredded meanwhile. */
  public Content open(UUID owner, UUID id) throws IOException {
    Document document = requireNonNull(readable(owner, List.of(id)).get(id));
    return new Content(document.view(), blobs.open(document.blob()));
  }

  public void send(UUID owner, UUID id, HttpServletResponse response) throws IOException {
    try (Content content = open(owner, id)) {
      content.sendTo(response);
    }
  }

  /**
   * Streams a zip, with one file open at a time. Names that repeat get a number.
   *
   * @param texts further files, by name
   */
  public void sendZip(
      UUID owner,
      List<UUID> ids,
      Map<String, byte[]> texts,
      String name,
      HttpServletResponse response)
      throws IOException {
    Map<UUID, Document> found = readable(owner, ids);
    var zip = new ZipDownload(name, response);
    for (UUID id : ids) {
      Document document = requireNonNull(found.get(id));
      try (BlobReader blob = blobs.open(document.blob())) {
        zip.add(document.view().filename(), blob.fromStart());
      }
    }
    for (Map.Entry<String, byte[]> text : texts.entrySet()) {
      zip.add(text.getKey(), new ByteArrayInputStream(text.getValue()));
    }
    zip.finish();
  }

  /** For one that is known to be small. */
  public byte[] read(UUID owner, UUID id) throws IOException {
    try (Content content = open(owner, id)) {
      return content.bytes().readAllBytes();
    }
  }

  /** Opens the documents for the engine, in the order given. */
  public Sources openAll(UUID owner, List<UUID> ids) throws IOException {
    Map<UUID, Document> found = readable(owner, ids);
    var sources = new Sources();
    try {
      for (UUID id : ids) {
        Document document = requireNonNull(found.get(id));
        sources.add(
            document.view().filename(), document.view().sizeBytes(), blobs.open(document.blob()));
      }
      return sources;
    } catch (IOException | RuntimeException e) {
      sources.close();
      throw e;
    }
  }

  /** Opens a finished draft, as the input of a further step. */
  public Sources open(Draft draft) throws IOException {
    var sources = new Sources();
    sources.add(draft.finished().filename(), draft.size(), blobs.open(draft.finished().blob()));
    return sources;
  }

  private Map<UUID, Document> readable(UUID owner, List<UUID> ids) {
    Map<UUID, Document> found = new HashMap<>();
    transaction.executeWithoutResult(_ -> {
      for (Document document : documents.find(owner, ids)) {
        document.requireReadable(clock.instant());
        found.put(document.getId(), document);
      }
    });
    if (!found.keySet().containsAll(ids)) {
      throw IdKind.DOCUMENT.notFound();
    }
    return found;
  }
}
