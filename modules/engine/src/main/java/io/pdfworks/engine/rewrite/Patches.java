package io.pdfworks.engine.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.scene.Span;
import java.util.SortedMap;
import java.util.TreeMap;

/** Replacements for stretches of one content. They do not overlap. */
final class Patches {
  @SuppressWarnings("ArrayRecordComponent")
  private record Patch(int start, int end, byte[] bytes) {}

  /** By twice their start, and one more for a replacement, so that it follows an insertion. */
  private final SortedMap<Long, Patch> byStart = new TreeMap<>();

  void delete(Span span) {
    replace(span, "");
  }

  void replace(Span span, String ascii) {
    replace(span, new Bytes(ascii.getBytes(ISO_8859_1)));
  }

  void replace(Span span, Bytes bytes) {
    byStart.put(2L * span.start() + 1, new Patch(span.start(), span.end(), bytes.toArray()));
  }

  /** Between two operations, after what was put there before. */
  void insert(int offset, String ascii) {
    Patch earlier = byStart.get(2L * offset);
    String all = earlier == null ? ascii : new String(earlier.bytes, ISO_8859_1) + "\n" + ascii;
    byStart.put(2L * offset, new Patch(offset, offset, all.getBytes(ISO_8859_1)));
  }

  Bytes appliedTo(Bytes content) {
    Bytes out = new Bytes(content.size());
    int done = 0;
    for (Patch patch : byStart.values()) {
      out.write(content.array(), done, Math.max(0, patch.start - done));
      // Even the white space left behind would count the operations that placed removed glyphs.
      while (out.size() > 0 && out.array()[out.size() - 1] == ' ') {
        out.truncate(out.size() - 1);
      }
      separate(out);
      out.write(patch.bytes);
      separate(out);
      done = Math.max(done, patch.end);
      while (done < content.size() && Syntax.isSpace(content.array()[done] & 0xff)) {
        done++;
      }
    }
    out.write(content.array(), done, content.size() - done);
    return out;
  }

  private static void separate(Bytes out) {
    if (out.size() > 0 && out.array()[out.size() - 1] != '\n') {
      out.write('\n');
    }
  }
}
