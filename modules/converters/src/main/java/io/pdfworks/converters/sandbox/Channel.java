package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One job's talk between the server and a {@link Converter}, from either end. Any thread may send,
 * and one at a time may receive.
 */
public final class Channel {
  private static final int CHUNK_BYTES = 256 << 10;
  private static final int LONGEST_FAULT = 500;

  private record Headway(int percent, String stage) {}

  private record Refusal(ToolException.Code code, @Nullable String param, String message) {}

  private final Pipe pipe;
  private final Monitor monitor;
  private volatile boolean otherHasEnded;
  private volatile boolean otherHasRefused;
  private volatile boolean otherIsFull;

  Channel(Pipe pipe, Monitor monitor) {
    this.pipe = pipe;
    this.monitor = monitor;
  }

  /** It crosses as JSON of 16 MB at most, so bulk belongs in a file. */
  public void send(Record message) throws IOException {
    pipe.write(Frame.Kind.MESSAGE, message);
  }

  /** Throws the converter's {@link ToolException}, if that comes instead. */
  public <T extends Record> T receive(Class<T> type) throws IOException {
    return pipe.parse(expect(Frame.Kind.MESSAGE), type);
  }

  public void sendFile(Source file) throws IOException {
    synchronized (pipe) {
      for (long sent = 0; sent < file.length(); sent += CHUNK_BYTES) {
        byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, file.length() - sent)];
        file.read(sent, chunk, 0, chunk.length);
        pipe.write(new Frame(Frame.Kind.CHUNK, chunk));
      }
      pipe.write(Frame.of(Frame.Kind.CHUNK));
    }
  }

  public void sendFile(byte[] file) throws IOException {
    sendFile(Source.of("", file));
  }

  public void sendFile(Path file) throws IOException {
    synchronized (pipe) {
      try (InputStream in = Files.newInputStream(file)) {
        byte[] chunk;
        do {
          chunk = in.readNBytes(CHUNK_BYTES);
          pipe.write(new Frame(Frame.Kind.CHUNK, chunk));
        } while (chunk.length > 0);
      }
    }
  }

  /** Refuses the job once the file has more bytes than that. */
  public void receiveFile(Sink to, long mostBytes) throws IOException {
    long received = 0;
    for (byte[] chunk = nextChunk(); chunk.length > 0; chunk = nextChunk()) {
      received += chunk.length;
      if (received > mostBytes) {
        throw new ToolException(
            ToolException.Code.LIMIT_EXCEEDED,
            null,
            "The result would be larger than %s, which is the limit. Convert the file in parts."
                .formatted(Sizes.inWords(mostBytes)));
      }
      to.write(chunk, 0, chunk.length);
    }
  }

  public byte[] receiveFile(long mostBytes) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    receiveFile(file::write, mostBytes);
    return file.toByteArray();
  }

  /** For the inside only, where files are in memory. */
  public void receiveFile(Path to) throws IOException {
    try (OutputStream file = Files.newOutputStream(to)) {
      receiveFile(file::write, Long.MAX_VALUE);
    }
  }

  /** From the inside, to the job's monitor. */
  public void progress(int percent, String stage) throws IOException {
    pipe.write(Frame.Kind.PROGRESS, new Headway(percent, stage));
  }

  void refuse(ToolException refusal) throws IOException {
    pipe.write(
        Frame.Kind.REFUSAL, new Refusal(refusal.code(), refusal.param(), refusal.getMessage()));
  }

  /** Passes over whatever is still unread, so that the next job starts on an empty pipe. */
  void end() throws IOException {
    pipe.write(Frame.of(Frame.Kind.END));
    while (!otherHasEnded) {
      next();
    }
  }

  boolean otherHasRefused() {
    return otherHasRefused;
  }

  boolean otherIsFull() {
    return otherIsFull;
  }

  private byte[] nextChunk() throws IOException {
    return expect(Frame.Kind.CHUNK).body();
  }

  private Frame expect(Frame.Kind kind) throws IOException {
    Frame frame;
    do {
      frame = otherHasEnded ? Frame.of(Frame.Kind.END) : next();
    } while (frame.kind() == Frame.Kind.PROGRESS);
    if (frame.kind() != kind) {
      throw pipe.broken(frame.kind() + " came in place of " + kind);
    }
    return frame;
  }

  private Frame next() throws IOException {
    Frame frame = pipe.read();
    switch (frame.kind()) {
      case BEGIN, MESSAGE, CHUNK -> {}
      case END -> otherHasEnded = true;
      case PROGRESS -> report(pipe.parse(frame, Headway.class));
      case REFUSAL -> {
        Refusal refusal = pipe.parse(frame, Refusal.class);
        otherHasRefused = true;
        throw new ToolException(refusal.code(), refusal.param(), refusal.message());
      }
      case FULL -> {
        otherIsFull = true;
        throw pipe.broken("the converter is out of memory");
      }
      case FAULT -> throw pipe.broken(fitForLog(frame.body()));
    }
    return frame;
  }

  /** A stage is stored as it is, so it must not be able to carry content. */
  private void report(Headway headway) {
    boolean isName = String.valueOf(headway.stage()).matches("[a-z]{1,20}");
    monitor.progress(headway.percent(), isName ? headway.stage() : "converting");
  }

  private static String fitForLog(byte[] fault) {
    return new String(fault, 0, Math.min(fault.length, LONGEST_FAULT), UTF_8)
        .replaceAll("[^\\w.$:() ]", "?");
  }
}
