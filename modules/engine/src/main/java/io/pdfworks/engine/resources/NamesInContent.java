package io.pdfworks.engine.resources;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Syntax;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.ResourceUse;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Every name that stands anywhere in some painters' content, even where it cannot be parsed. */
final class NamesInContent {
  private final Set<COSDictionary> read = new HashSet<>();
  private final Set<COSName> names = new HashSet<>();

  void add(Collection<COSDictionary> painters, Progress progress) {
    for (COSDictionary painter : painters) {
      if (read.add(painter)) {
        for (COSDictionary part :
            painter instanceof COSStream ? List.of(painter) : ResourceUse.contentOf(painter)) {
          progress.checkpoint();
          Bytes content = part instanceof COSStream stream ? Filters.tryDecode(stream) : null;
          add(content == null ? new Bytes(0) : content);
        }
      }
    }
  }

  void add(Bytes content) {
    byte[] data = content.array();
    for (int at = 0; at < content.size(); ) {
      if (data[at++] == '/') {
        int start = at;
        while (at < content.size() && Syntax.isRegular(data[at] & 0xff)) {
          at++;
        }
        byte[] name = Arrays.copyOfRange(data, start, at);
        names.add(COSName.getPDFName(Arrays.copyOf(name, Syntax.unescapeName(name, name.length))));
      }
    }
  }

  boolean contains(COSName name) {
    return names.contains(name);
  }
}
