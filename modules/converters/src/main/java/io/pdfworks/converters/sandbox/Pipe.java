package io.pdfworks.converters.sandbox;

import io.pdfworks.engine.ToolException;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Frames in both directions. It remembers if it broke, however that was reported further up. */
final class Pipe {
  private static final JsonMapper JSON = JsonMapper.builder().build();

  private final DataInputStream in;
  private final DataOutputStream out;
  private volatile @Nullable String breakage;

  Pipe(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = new DataOutputStream(new BufferedOutputStream(out));
  }

  Frame read() throws IOException {
    try {
      return Frame.read(in);
    } catch (IOException _) {
      throw broken("the other end is gone");
    }
  }

  synchronized void write(Frame frame) throws IOException {
    try {
      frame.write(out);
    } catch (IOException _) {
      throw broken("the other end is gone");
    }
  }

  void write(Frame.Kind kind, Record message) throws IOException {
    byte[] json = JSON.writeValueAsBytes(message);
    if (json.length > Frame.MOST_BYTES) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          null,
          "One part of the file is too large to convert. Split the file, and send its parts.");
    }
    write(new Frame(kind, json));
  }

  <T extends Record> T parse(Frame frame, Class<T> type) throws IOException {
    try {
      return JSON.readValue(frame.body(), type);
    } catch (JacksonException _) { // its message quotes the content
      throw broken("a message is no " + type.getSimpleName());
    }
  }

  /** The cause goes to the log. */
  IOException broken(String cause) {
    if (breakage == null) {
      breakage = cause;
    }
    return new IOException("The pipe to a sandbox broke: " + cause);
  }

  /** Null while it is whole. */
  @Nullable String breakage() {
    return breakage;
  }
}
