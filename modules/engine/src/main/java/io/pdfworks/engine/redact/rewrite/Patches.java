package io.pdfworks.engine.redact.rewrite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.scene.Span;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Replacements for stretches of one content. They do not overlap. */
final class Patches {
  @SuppressWarnings("ArrayRecordComponent")
  private record Patch(int end, byte[] bytes) {}

  private final SortedMap<Integer, Patch> byStart = new TreeMap<>();

  void delete(Span span) {
    replace(span, "");
  }

  void replace(Span span, String ascii) {
    replace(span, new Bytes(ascii.getBytes(ISO_8859_1)));
  }

  void replace(Span span, Bytes bytes) {
    byStart.put(span.start(), new Patch(span.end(), bytes.toArray()));
  }

  Bytes appliedTo(Bytes content) {
    Bytes out = new Bytes(content.size());
    int done = 0;
    for (Map.Entry<Integer, Patch> entry : byStart.entrySet()) {
      out.write(content.array(), done, entry.getKey() - done);
      Patch patch = entry.getValue();
      // Even the white space left behind would count the operations that placed removed glyphs.
      while (out.size() > 0 && out.array()[out.size() - 1] == ' ') {
        out.truncate(out.size() - 1);
      }
      separate(out);
      out.write(patch.bytes);
      separate(out);
      done = patch.end;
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
