package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Streams that a file lists and nothing leads to, such as the content of a deleted page. */
public final class Orphans {
  private Orphans() {}

  /** Gives 0 where that cannot be told: in an encrypted file, or without sound cross-references. */
  public static int count(PdfFile file, Progress progress) {
    if (file.protection() != null) {
      return 0;
    }
    ObjectStore store = new ObjectStore(file.input());
    long size;
    try {
      size =
          new CrossReferences(store, Header.of(file.input()).offset()).read().getLong(COSName.SIZE);
    } catch (MalformedException _) {
      return 0;
    }
    Set<Integer> reached = reachedFrom(file.trailer(), progress);
    int count = 0;
    // A file may claim any size, but none has more objects than bytes.
    long end = Math.min(size, Math.max(file.input().length(), 1 << 20));
    for (int number = 1; number < end; number++) {
      progress.checkpoint();
      if (store.has(number)
          && !reached.contains(number)
          && store.object(number).peek() instanceof COSStream stream
          && !isStructure(stream)) {
        count++;
      }
    }
    return count;
  }

  /** The last is the table of hints for fast web view. */
  private static boolean isStructure(COSStream stream) {
    return Cos.is(stream, COSName.TYPE, COSName.OBJ_STM)
        || Cos.is(stream, COSName.TYPE, COSName.XREF)
        || stream.getDictionaryObject(COSName.S) instanceof COSInteger;
  }

  private static Set<Integer> reachedFrom(COSDictionary trailer, Progress progress) {
    Set<Integer> reached = new HashSet<>();
    List<COSBase> pending = new ArrayList<>(List.of(trailer));
    while (!pending.isEmpty()) {
      progress.checkpoint();
      switch (pending.remove(pending.size() - 1)) {
        case SourceObject object when reached.add(object.number()) ->
            pending.add(object.getObject());
        case COSDictionary dictionary -> pending.addAll(dictionary.getValues());
        case COSArray array -> array.forEach(pending::add);
        case null, default -> {}
      }
    }
    return reached;
  }
}
