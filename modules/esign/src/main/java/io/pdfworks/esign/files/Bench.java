package io.pdfworks.esign.files;

import io.pdfworks.documents.Contents;
import io.pdfworks.documents.Draft;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.Warning;
import io.pdfworks.engine.paperwork.Paperwork;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.IOUtils;

/**
 * The files of one piece of work. Those between its steps are encrypted, and go when it is closed.
 */
public final class Bench implements Closeable {
  public interface Step {
    /** Gives its warnings. */
    List<Warning> writeTo(Sink sink) throws IOException;
  }

  private final Paperwork paperwork;
  private final Contents contents;
  private final List<Closeable> opened = new ArrayList<>();
  private final Set<Warning> warnings = new LinkedHashSet<>();

  Bench(Paperwork paperwork, Contents contents) {
    this.paperwork = paperwork;
    this.contents = contents;
  }

  public Paperwork paperwork() {
    return paperwork;
  }

  public List<Warning> warnings() {
    return List.copyOf(warnings);
  }

  public List<Source> open(UUID owner, List<UUID> documents) throws IOException {
    return closing(contents.openAll(owner, documents)).files();
  }

  public Source open(Draft draft) throws IOException {
    return closing(contents.open(draft)).files().getFirst();
  }

  public Draft make(UUID owner, String filename, Step step) throws IOException {
    Draft draft = closing(contents.newDraft(owner));
    warnings.addAll(step.writeTo(draft));
    draft.finish(filename, FileType.PDF.mediaType(), null);
    return draft;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(opened.reversed().toArray(Closeable[]::new));
  }

  private <T extends Closeable> T closing(T file) {
    opened.add(file);
    return file;
  }
}
