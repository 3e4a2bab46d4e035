package io.pdfworks.engine.html;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Utf8Encoder;
import java.io.IOException;

/**
 * HTML on its way to a sink. Whatever comes from a file goes through {@link #text} or {@link
 * #attribute}.
 */
final class Markup {
  private static final int CHUNK_CHARS = 1 << 16;

  private final Sink sink;
  private final StringBuilder pending = new StringBuilder();

  Markup(Sink sink) {
    this.sink = sink;
  }

  Markup raw(String html) {
    pending.append(html);
    return this;
  }

  Markup text(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      switch (c) {
        case '&' -> pending.append("&amp;");
        case '<' -> pending.append("&lt;");
        case '>' -> pending.append("&gt;");
        case '"' -> pending.append("&quot;");
        case '\n', '\t' -> pending.append(c);
        default -> pending.append(Character.isISOControl(c) ? ' ' : c);
      }
    }
    return this;
  }

  /** An empty value writes nothing. */
  Markup attribute(String name, String value) {
    return value.isEmpty() ? this : raw(" " + name + "=\"").text(value).raw("\"");
  }

  void flushIfFull() throws IOException {
    if (pending.length() >= CHUNK_CHARS) {
      flush();
    }
  }

  void flush() throws IOException {
    byte[] bytes = Utf8Encoder.of(pending.toString());
    pending.setLength(0);
    sink.write(bytes, 0, bytes.length);
  }
}
