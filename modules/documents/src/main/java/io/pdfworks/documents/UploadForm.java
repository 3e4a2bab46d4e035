package io.pdfworks.documents;

import io.pdfworks.platform.ApiException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/** A multipart request that has been read. Closing it deletes the files that were not kept. */
public final class UploadForm implements Closeable {
  private final List<Draft> files = new ArrayList<>();
  private final Map<String, String> fields = new HashMap<>();

  UploadForm() {}

  void addFile(Draft file) {
    files.add(file);
  }

  void addField(String name, String value) {
    if (fields.putIfAbsent(name, value) != null) {
      throw ApiException.invalid(
          name, "The field \"%s\" was sent twice. Send it once.".formatted(name));
    }
  }

  /** In the order they were sent. */
  public List<Draft> files() {
    return Collections.unmodifiableList(files);
  }

  public Draft onlyFile() {
    if (files.isEmpty()) {
      throw ApiException.invalid(
          "file", "The request has no file. Send it in a part named \"file\".");
    }
    return files.getFirst();
  }

  /** A blank field counts as absent. */
  public Optional<String> field(String name) {
    return Optional.ofNullable(fields.get(name)).filter(value -> !value.isBlank());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(files.toArray(Closeable[]::new));
  }
}
