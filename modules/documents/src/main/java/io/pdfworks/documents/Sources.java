package io.pdfworks.documents;

import io.pdfworks.documents.blob.BlobReader;
import io.pdfworks.documents.blob.SegmentCache;
import io.pdfworks.engine.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The open inputs of one run, decrypted in memory as the engine reads them. */
public final class Sources implements Closeable {
  private final SegmentCache cache = new SegmentCache();
  private final List<Source> files = new ArrayList<>();
  private final List<BlobReader> blobs = new ArrayList<>();

  Sources() {}

  void add(String name, long size, BlobReader blob) {
    blobs.add(blob);
    files.add(cache.source(name, size, blob));
  }

  public List<Source> files() {
    return List.copyOf(files);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(blobs.toArray(Closeable[]::new));
  }
}
