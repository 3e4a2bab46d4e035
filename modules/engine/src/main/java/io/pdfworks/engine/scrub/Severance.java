package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;

/** Cuts every path to some dictionaries, so that they are not written. */
public final class Severance {
  /** Arrays whose items mean something by their position. */
  private static final Set<String> POSITIONAL = Vocabulary.words("D SD Dest OpenAction");

  private Severance() {}

  public static void apply(List<Part> parts, Set<? extends COSBase> gone, Progress progress) {
    if (gone.isEmpty()) {
      return;
    }
    Predicate<COSBase> isGone =
        value -> Cos.resolve(value) instanceof COSDictionary member && gone.contains(member);
    for (Part part : parts) {
      progress.checkpoint();
      part.dictionary().getValues().removeIf(isGone);
      part.dictionary()
          .forEach((key, value) -> {
            boolean inPairs = key.equals(COSName.NAMES) || key.equals(COSName.NUMS);
            for (COSArray array : Nesting.arraysIn(value)) {
              List<COSBase> items = Cos.items(array);
              if (items.stream().anyMatch(isGone)) {
                array.clear();
                array.addAll(
                    inPairs
                        ? pairsLeft(items, isGone)
                        : itemsLeft(items, isGone, POSITIONAL.contains(Text.keyOfName(key))));
              }
              inPairs = false;
            }
          });
    }
  }

  private static List<COSBase> pairsLeft(List<COSBase> pairs, Predicate<COSBase> isGone) {
    List<COSBase> left = new ArrayList<>();
    for (int at = 1; at < pairs.size(); at += 2) {
      if (!isGone.test(pairs.get(at))) {
        left.addAll(pairs.subList(at - 1, at + 1));
      }
    }
    return left;
  }

  private static List<COSBase> itemsLeft(
      List<COSBase> items, Predicate<COSBase> isGone, boolean keepsPositions) {
    if (keepsPositions) {
      items.replaceAll(item -> isGone.test(item) ? COSNull.NULL : item);
    } else {
      items.removeIf(isGone);
    }
    return items;
  }
}
