package io.pdfworks.converters.ooxml;

import io.pdfworks.engine.Sink;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Date;
import java.util.Optional;
import org.apache.poi.ooxml.POIXMLDocument;
import org.apache.poi.ooxml.POIXMLProperties;

/** Finishes an Office file, in memory: POI is never left to make a temporary one. */
public final class Ooxml {
  private static final int CHUNK_BYTES = 1 << 18;

  private Ooxml() {}

  /** XML cannot hold control characters and lone surrogates, so each becomes U+FFFD. */
  public static String text(String text) {
    StringBuilder legal = new StringBuilder(text.length());
    text.codePoints().forEach(c -> legal.appendCodePoint(isLegal(c) ? c : 0xfffd));
    return legal.toString();
  }

  @SuppressWarnings("JavaUtilDate")
  public static void save(POIXMLDocument file, String title, long timestampMillis, Sink sink)
      throws IOException {
    POIXMLProperties.CoreProperties facts = file.getProperties().getCoreProperties();
    Optional<Date> now = Optional.of(new Date(timestampMillis));
    facts.setTitle(text(title));
    facts.setCreator("");
    facts.setLastModifiedByUser("");
    facts.setCreated(now);
    facts.setModified(now);
    try (OutputStream out = new BufferedOutputStream(streamTo(sink), CHUNK_BYTES)) {
      file.write(out);
    }
  }

  private static boolean isLegal(int c) {
    return c >= ' '
        ? c != 0xfffe && c != 0xffff && Character.getType(c) != Character.SURROGATE
        : c == '\t' || c == '\n';
  }

  private static OutputStream streamTo(Sink sink) {
    return new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int count) throws IOException {
        sink.write(bytes, offset, count);
      }
    };
  }
}
