package io.pdfworks.engine.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * The names that some content mentions. It errs on the side of too many, since a resource that is
 * wrongly dropped changes the page.
 */
final class UsedNames {
  private static final int LONGEST_NAME = 1024;

  final Set<COSName> all = new LinkedHashSet<>();

  /** Those that may stand before {@code Do}: a font's name must not keep an image of that name. */
  final Set<COSName> drawn = new LinkedHashSet<>();

  /** Null if the content cannot be decoded. */
  static @Nullable UsedNames in(COSStream content) {
    Bytes data = Filters.tryDecode(content);
    if (data == null) {
      return null;
    }
    Map<String, Boolean> mayBeDrawn = new LinkedHashMap<>();
    byte[] bytes = data.array();
    for (int at = 0; at < data.size(); ) {
      if (bytes[at++] != '/') {
        continue;
      }
      int start = at;
      while (at < data.size() && Syntax.isRegular(bytes[at] & 0xff)) {
        at++;
      }
      byte[] name = Arrays.copyOfRange(bytes, start, Math.min(at, start + LONGEST_NAME));
      while (at < data.size() && Syntax.isSpace(bytes[at] & 0xff)) {
        at++;
      }
      boolean beforeDo = at == data.size() || bytes[at] == 'D' || bytes[at] == '%';
      mayBeDrawn.merge(
          new String(name, 0, Syntax.unescapeName(name, name.length), ISO_8859_1),
          beforeDo,
          Boolean::logicalOr);
    }
    UsedNames used = new UsedNames();
    mayBeDrawn.forEach((key, beforeDo) -> used.add(Text.keyToName(key), beforeDo));
    return used;
  }

  Set<COSName> of(COSName category) {
    return COSName.XOBJECT.equals(category) ? drawn : all;
  }

  private void add(COSName name, boolean beforeDo) {
    all.add(name);
    if (beforeDo) {
      drawn.add(name);
    }
  }
}
