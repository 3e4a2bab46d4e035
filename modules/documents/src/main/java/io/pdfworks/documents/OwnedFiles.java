package io.pdfworks.documents;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.documents.store.DocumentRepository;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** All of an owner's documents at once. It comes after the jobs, which let go of theirs. */
@Component
@Order(1)
class OwnedFiles implements Holdings {
  private static final int AT_A_TIME = 100;

  private final Documents documents;
  private final DocumentRepository rows;
  private final Contents contents;

  OwnedFiles(Documents documents, DocumentRepository rows, Contents contents) {
    this.documents = documents;
    this.rows = rows;
    this.contents = contents;
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    String cursor = null;
    do {
      Page<DocumentView> page = documents.list(owner, cursor, AT_A_TIME);
      for (DocumentView file : page.data()) {
        try (Content content = contents.open(owner, IdKind.DOCUMENT.require(file.id()))) {
          archive.addFile("files/" + file.id() + "/" + file.filename(), content.bytes());
        } catch (ApiException _) {
          // It has been shredded since it was listed.
        }
      }
      cursor = page.nextCursor();
    } while (cursor != null);
  }

  @Override
  public void destroy(UUID owner) {
    for (List<UUID> ids :
        rows.idsOf(owner).stream()
            .gather(java.util.stream.Gatherers.windowFixed(AT_A_TIME))
            .toList()) {
      documents.deleteUnheld(owner, ids);
    }
  }
}
