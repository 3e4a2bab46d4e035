package io.pdfworks.jobs.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.documents.Contents;
import io.pdfworks.jobs.JobView;
import io.pdfworks.jobs.batch.BatchOrder;
import io.pdfworks.jobs.batch.BatchView;
import io.pdfworks.jobs.batch.Batches;
import io.pdfworks.jobs.batch.ItemView;
import io.pdfworks.platform.IdKind;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Sends a batch's results as one zip. */
@Component
class BatchArchives {
  private static final String BATES_INDEX = "bates-index";

  private final Batches batches;
  private final Contents contents;

  BatchArchives(Batches batches, Contents contents) {
    this.batches = batches;
    this.contents = contents;
  }

  void send(UUID owner, BatchView batch, boolean withArtifacts, HttpServletResponse response)
      throws IOException {
    List<ItemView> items = batches.items(owner, batch.id(), 0, BatchOrder.MOST_ITEMS).data();
    List<UUID> files = new ArrayList<>();
    Set<String> warnings = new TreeSet<>();
    StringBuilder index = new StringBuilder();
    for (ItemView item : items) {
      item.warnings().forEach(warning -> warnings.add(warning.code()));
      if (item.outputDocumentId() == null) {
        warnings.add("file_skipped");
        continue;
      }
      files.add(IdKind.DOCUMENT.require(item.outputDocumentId()));
      for (JobView.Artifact artifact :
          withArtifacts ? item.artifacts() : List.<JobView.Artifact>of()) {
        UUID id = IdKind.DOCUMENT.require(String.valueOf(artifact.documentId()));
        if (artifact.kind().equals(BATES_INDEX)) {
          String csv = new String(contents.read(owner, id), UTF_8);
          index.append(index.isEmpty() ? csv : csv.substring(csv.indexOf('\n') + 1));
        } else {
          files.add(id);
        }
      }
    }
    if (!warnings.isEmpty()) {
      response.setHeader(OneCallAnswers.WARNINGS_HEADER, String.join(", ", warnings));
    }
    contents.sendZip(
        owner,
        files,
        index.isEmpty() ? Map.of() : Map.of(BATES_INDEX + ".csv", index.toString().getBytes(UTF_8)),
        batch.tool() + "-batch.zip",
        response);
  }
}
