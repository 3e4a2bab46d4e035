package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts changed copies of forms and images into a file. A copy gets a new name beside its original,
 * so whatever else shares the original, or the list that it is in, sees no change.
 */
final class Copies {
  private static final String PREFIX = "PWR";

  private record Listing(COSDictionary list, COSBase copy) {}

  private record Slot(COSDictionary list, String name) {}

  private final Snapshot file;
  private final Map<COSBase, Node> nodes = new HashMap<>();
  private final Map<Listing, String> names = new HashMap<>();
  private final Map<COSBase, List<Slot>> slots = new HashMap<>();

  /** The first copy of each original, or null for an image that was removed. */
  private final Map<COSStream, @Nullable COSStream> successors = new LinkedHashMap<>();

  private final Set<COSStream> pinned = new HashSet<>();
  private int nextNumber;

  Copies(Snapshot file) {
    this.file = file;
    for (Node node : file.nodes()) {
      if (node.getObject() instanceof COSStream stream) {
        nodes.put(stream, node);
      }
    }
  }

  /**
   * Gives the name by which the painting can ask for the copy.
   *
   * @param oldName null where the original had none
   */
  String name(
      Painting painting,
      COSName category,
      @Nullable COSName oldName,
      COSStream original,
      COSStream copy) {
    COSDictionary list = oldName == null ? null : painting.scope().listOf(category, oldName);
    COSDictionary into = list == null ? ownList(painting, category) : list;
    if (oldName != null && successors.get(original) == null) {
      successors.put(original, copy);
    }
    return names.computeIfAbsent(
        new Listing(into, copy),
        _ -> {
          String name = freeName(painting, category);
          if (category.equals(COSName.EXT_G_STATE)) {
            into.setItem(name, withMask(Cos.child(into, Objects.requireNonNull(oldName)), copy));
          } else {
            into.setItem(name, nodeOf(copy));
            slots.computeIfAbsent(copy, _ -> new ArrayList<>()).add(new Slot(into, name));
          }
          return name;
        });
  }

  /** As it is spelt in content. The font is listed for the painting if it is not yet. */
  String nameOfFont(Painting painting, COSBase font) {
    COSName known = painting.scope().nameOf(COSName.FONT, font::equals);
    String name = known == null ? "" : Text.keyOf(known);
    if (name != null && name.matches("[A-Za-z0-9_.+-]+")) {
      return name;
    }
    COSDictionary list = ownList(painting, COSName.FONT);
    return names.computeIfAbsent(
        new Listing(list, font),
        _ -> {
          String free = freeName(painting, COSName.FONT);
          list.setItem(free, font);
          return free;
        });
  }

  boolean hasSuccessors() {
    return !successors.isEmpty();
  }

  void noteRemoved(COSStream image) {
    successors.putIfAbsent(image, null);
  }

  /** For everyone who refers to the original. */
  void overwrite(COSStream original, COSStream copy) {
    Node node = nodes.remove(original);
    if (node != null) {
      node.set(copy);
      nodes.put(copy, node);
    }
  }

  Node pin(COSStream stream) {
    pinned.add(stream);
    return nodeOf(stream);
  }

  Node nodeOf(COSStream stream) {
    return nodes.computeIfAbsent(stream, _ -> file.add(COSName.NONE, stream));
  }

  /** An original that nothing draws any more gives way to its copy, wherever it is referred to. */
  void retireUnless(Predicate<COSStream> isDrawn) {
    for (Map.Entry<COSStream, @Nullable COSStream> entry : successors.entrySet()) {
      boolean stays = pinned.contains(entry.getKey()) || isDrawn.test(entry.getKey());
      Node node = stays ? null : nodes.remove(entry.getKey());
      if (node != null) {
        node.set(entry.getValue());
        for (Slot slot : slots.getOrDefault(entry.getValue(), List.of())) {
          slot.list.setItem(slot.name, node);
        }
      }
    }
    successors.clear();
  }

  private COSDictionary withMask(COSDictionary parameters, COSStream group) {
    COSDictionary mask = new COSDictionary(Cos.child(parameters, COSName.SMASK));
    mask.setItem(COSName.G, nodeOf(group));
    COSDictionary copy = new COSDictionary(parameters);
    copy.setItem(COSName.SMASK, mask);
    return copy;
  }

  private String freeName(Painting painting, COSName category) {
    while (painting.scope().listOf(category, Cos.name(PREFIX + nextNumber)) != null) {
      nextNumber++;
    }
    return PREFIX + nextNumber++;
  }

  /** A form without resources uses those of what draws it, and would lose them to its own. */
  private static COSDictionary ownList(Painting painting, COSName category) {
    Painting owner = painting;
    for (Painting.Call call = owner.call();
        call != null && owner.painter().getCOSDictionary(COSName.RESOURCES) == null;
        call = owner.call()) {
      owner = call.parent();
    }
    return childOrNew(childOrNew(owner.painter(), COSName.RESOURCES), category);
  }

  private static COSDictionary childOrNew(COSDictionary owner, COSName key) {
    COSDictionary child = owner.getCOSDictionary(key);
    if (child == null) {
      child = new COSDictionary();
      owner.setItem(key, child);
    }
    return child;
  }
}
