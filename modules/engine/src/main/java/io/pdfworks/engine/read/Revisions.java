package io.pdfworks.engine.read;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.cos.Syntax;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSName;

/**
 * Finds the earlier states of a file that was saved by adding to its end. A state ends with a
 * {@code startxref} that a later {@code /Prev} repeats. The two sections of a linearized file are
 * not linked in that way, and nor is a PDF that is attached without compression.
 */
public final class Revisions {
  private static final String END = "startxref";
  private static final String LINK = "/Prev";
  private static final int CHUNK = 1 << 20;

  /** Holds either keyword, its number, and the white space round that. */
  private static final int OVERLAP = 64;

  private final Map<Long, Long> endsByOffset = new HashMap<>();
  private final TreeSet<Long> ends = new TreeSet<>();

  private Revisions() {}

  /** Each as a file of its own, the oldest first. The present state is not among them. */
  public static List<Source> earlier(PdfFile pdf) {
    InputFile file = pdf.input();
    if (!pdf.trailer().containsKey(COSName.PREV) && file.repairs().isEmpty()) {
      return List.of();
    }
    Revisions revisions = new Revisions();
    for (long start = 0; start < file.length(); start += CHUNK) {
      revisions.scan(start, file.textAt(start, CHUNK + OVERLAP));
    }
    return revisions.ends.stream().<Source>map(end -> new Prefix(file.source(), end)).toList();
  }

  private void scan(long start, String text) {
    int end = text.indexOf(END);
    int link = text.indexOf(LINK);
    while ((end >= 0 && end < CHUNK) || (link >= 0 && link < CHUNK)) {
      if (link < 0 || (end >= 0 && end < link)) {
        int marker = text.substring(end, Math.min(text.length(), end + OVERLAP)).indexOf("%%EOF");
        long offset = numberAt(text, end + END.length());
        if (offset > 0 && marker > 0) {
          endsByOffset.put(offset, start + end + marker + "%%EOF".length());
        }
        end = text.indexOf(END, end + 1);
      } else {
        Long linked = endsByOffset.get(numberAt(text, link + LINK.length()));
        if (linked != null) {
          ends.add(linked);
        }
        link = text.indexOf(LINK, link + 1);
      }
    }
  }

  private static long numberAt(String text, int from) {
    int limit = Math.min(text.length(), from + OVERLAP);
    int at = from;
    while (at < limit && Syntax.isSpace(text.charAt(at))) {
      at++;
    }
    long number = 0;
    for (; at < limit && Syntax.isDigit(text.charAt(at)); at++) {
      number = 10 * number + text.charAt(at) - '0';
    }
    return number;
  }

  private record Prefix(Source whole, long length) implements Source {
    @Override
    public String name() {
      return whole.name();
    }

    @Override
    public void read(long position, byte[] into, int offset, int count) throws IOException {
      whole.read(position, into, offset, count);
    }
  }
}
