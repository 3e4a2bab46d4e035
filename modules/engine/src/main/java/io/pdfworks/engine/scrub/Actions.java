package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Drops actions, and keeps the others of their chains. */
public final class Actions {
  private static final Set<COSName> LISTS = Set.of(COSName.AA, COSName.AF, COSName.NEXT);

  private Actions() {}

  /** Whatever else is among them goes too. */
  public static void drop(List<Part> parts, Set<COSDictionary> gone, Progress progress) {
    if (gone.isEmpty()) {
      return;
    }
    closeGaps(parts, gone);
    Severance.apply(parts, gone, progress);
    for (Part part : parts) {
      part.dictionary()
          .entrySet()
          .removeIf(
              entry -> LISTS.contains(entry.getKey()) && isEmpty(Cos.resolve(entry.getValue())));
    }
  }

  private static boolean isEmpty(@Nullable COSBase list) {
    return list instanceof COSArray array
        ? array.size() == 0
        : list instanceof COSDictionary entries
            && !(list instanceof COSStream)
            && entries.size() == 0;
  }

  /** An action that goes but has followers that stay becomes the first of them, and so stays. */
  private static void closeGaps(List<Part> parts, Set<COSDictionary> gone) {
    Map<COSDictionary, COSDictionary> successors = new LinkedHashMap<>();
    for (Part part : parts) {
      COSDictionary action = part.dictionary();
      if (gone.contains(action) && action.containsKey(COSName.S)) {
        List<COSBase> followers = followersOf(action, gone);
        if (!followers.isEmpty()
            && Cos.resolve(followers.remove(0)) instanceof COSDictionary first) {
          COSDictionary successor = new COSDictionary(first);
          followers.addAll(0, Cos.items(first.getItem(COSName.NEXT)));
          Cos.setArray(successor, COSName.NEXT, followers);
          successors.put(action, successor);
        }
      }
    }
    successors.forEach((action, successor) -> {
      gone.remove(action);
      action.clear();
      action.addAll(successor);
    });
  }

  private static List<COSBase> followersOf(COSDictionary action, Set<COSDictionary> gone) {
    List<COSBase> followers = new ArrayList<>();
    Set<COSDictionary> seen = new HashSet<>();
    Deque<COSBase> pending = new ArrayDeque<>(Cos.items(action.getItem(COSName.NEXT)));
    while (!pending.isEmpty()) {
      COSBase next = pending.remove();
      if (Cos.resolve(next) instanceof COSDictionary follower && seen.add(follower)) {
        if (gone.contains(follower)) {
          List<COSBase> further = Cos.items(follower.getItem(COSName.NEXT));
          Collections.reverse(further);
          further.forEach(pending::push);
        } else {
          followers.add(next);
        }
      }
    }
    return followers;
  }
}
