package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** The tree of tags, whose texts repeat or describe what the pages show. */
final class Tags {
  private static final List<COSName> RETELLINGS =
      List.of(COSName.ACTUAL_TEXT, COSName.ALT, COSName.E, Cos.name("Phoneme"));
  private static final COSName STREAM = Cos.name("Stm");

  private final COSDictionary root;

  /** Parents come before their kids. References to content and to objects count as tags here. */
  private final List<COSDictionary> all = new ArrayList<>();

  private final Map<COSDictionary, COSDictionary> parents = new HashMap<>();
  private final Set<COSDictionary> silenced = new HashSet<>();

  Tags(Snapshot file, Progress progress) {
    root = Cos.child(file.catalog(), COSName.STRUCT_TREE_ROOT);
    all.add(root);
    for (int at = 0; at < all.size(); at++) {
      progress.checkpoint();
      for (COSDictionary kid : Cos.dictionaries(all.get(at), COSName.K)) {
        if (!kid.equals(root) && parents.putIfAbsent(kid, all.get(at)) == null) {
          all.add(kid);
        }
      }
    }
  }

  /** Looks from the tags to the content and back, since files often have only one way right. */
  void forget(Map<COSDictionary, Set<Integer>> mcidsByPainter) {
    Map<COSDictionary, Set<Integer>> inherited = new HashMap<>();
    for (COSDictionary tag : all) {
      Set<Integer> lost =
          tag.containsKey(COSName.PG)
              ? mcidsByPainter.getOrDefault(Cos.child(tag, COSName.PG), Set.of())
              : inherited.getOrDefault(parents.get(tag), Set.of());
      inherited.put(tag, lost);
      Set<Integer> lostInForm = mcidsByPainter.getOrDefault(Cos.child(tag, STREAM), Set.of());
      for (COSBase kid : Cos.items(tag.getDictionaryObject(COSName.K, COSName.MCID))) {
        if (Cos.resolve(kid) instanceof COSNumber mcid
            && (lost.contains(mcid.intValue()) || lostInForm.contains(mcid.intValue()))) {
          silence(tag);
        }
      }
    }
    Map<Integer, COSBase> byKey = Trees.numbers(Cos.child(root, COSName.PARENT_TREE));
    mcidsByPainter.forEach((painter, mcids) -> {
      List<COSBase> owners = Cos.items(byKey.get(painter.getInt(COSName.STRUCT_PARENTS)));
      for (int mcid : mcids) {
        if (mcid >= 0
            && mcid < owners.size()
            && Cos.resolve(owners.get(mcid)) instanceof COSDictionary tag) {
          silence(tag);
        }
      }
    });
  }

  /** Adds the tags that stand for nothing else. Those above them no longer describe them. */
  void addThoseOf(Set<COSDictionary> gone) {
    for (int at = all.size() - 1; at > 0; at--) {
      COSDictionary tag = all.get(at);
      List<COSBase> kids = Cos.items(tag.getDictionaryObject(COSName.K, COSName.OBJ));
      if (!kids.isEmpty() && kids.stream().allMatch(kid -> gone.contains(Cos.resolve(kid)))) {
        gone.add(tag);
        silence(tag);
      }
    }
  }

  private void silence(COSDictionary start) {
    COSDictionary tag = start;
    while (tag != null && silenced.add(tag)) {
      RETELLINGS.forEach(tag::removeItem);
      tag = parents.containsKey(tag) ? parents.get(tag) : tag.getCOSDictionary(COSName.P);
    }
  }
}
