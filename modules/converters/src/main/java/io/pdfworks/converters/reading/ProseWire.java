package io.pdfworks.converters.reading;

import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.engine.PassingFault;
import io.pdfworks.engine.prose.Prose;
import java.io.IOException;
import java.nio.BufferUnderflowException;

/**
 * Carries prose out of a sandbox. It is for formats without geometry: boxes, forms, column widths,
 * and of a look all but its traits, stay behind.
 */
public final class ProseWire {
  private static final long MOST_BYTES = 256L << 20;

  private ProseWire() {}

  /** Loads the pixels of each picture that has any. */
  public static void send(Channel channel, Prose prose) throws IOException {
    channel.sendFile(ProseEncoder.encode(prose));
  }

  /** Trusts nothing: links are safe, levels are in range, and cells cover their grid once. */
  public static Prose receive(Channel channel) throws IOException {
    byte[] bytes = channel.receiveFile(MOST_BYTES);
    try {
      return ProseDecoder.decode(bytes);
    } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException _) {
      throw new PassingFault("The reader gave an answer that makes no sense. Try again.");
    }
  }
}
