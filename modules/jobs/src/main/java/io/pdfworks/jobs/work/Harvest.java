package io.pdfworks.jobs.work;

import io.pdfworks.documents.Contents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.Result;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** All that one try makes, as drafts. Closing it deletes those that were not kept. */
final class Harvest implements Closeable {
  record Artifact(String kind, Draft draft) {}

  private final Contents contents;
  private final UUID owner;
  private final Draft output;
  private final List<Artifact> artifacts = new ArrayList<>();

  Harvest(Contents contents, UUID owner) throws IOException {
    this.owner = owner;
    this.contents = contents;
    this.output = contents.newDraft(owner);
  }

  Draft output() {
    return output;
  }

  List<Artifact> artifacts() {
    return List.copyOf(artifacts);
  }

  void finish(Result result) throws IOException {
    output.finish(result.filename(), result.mediaType(), result.pageCount());
    for (Result.Artifact artifact : result.artifacts()) {
      Draft draft = contents.newDraft(owner);
      artifacts.add(new Artifact(artifact.kind(), draft));
      draft.write(artifact.content(), 0, artifact.content().length);
      draft.finish(artifact.filename(), artifact.mediaType(), null);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(
        Stream.concat(Stream.of(output), artifacts.stream().map(Artifact::draft))
            .toArray(Closeable[]::new));
  }
}
