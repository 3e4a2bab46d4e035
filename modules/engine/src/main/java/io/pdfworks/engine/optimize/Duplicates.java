package io.pdfworks.engine.optimize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSBoolean;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one of each set of equal objects, among those that only describe paint. Pages, annotations,
 * fields, tags and layers are told apart by which object they are, so they are never merged.
 */
final class Duplicates {
  private static final List<COSName> LEADS_TO_PAINT =
      List.of(COSName.RESOURCES, COSName.DR, COSName.DEST_OUTPUT_PROFILE);

  /**
   * Paint goes on under these keys. Any other could lead back to something that has an identity.
   */
  private static final Set<String> INSIDE_PAINT =
      Set.of(
          "Resources",
          "Group",
          "CS",
          "ColorSpace",
          "Alternate",
          "SMask",
          "Mask",
          "G",
          "DecodeParms",
          "JBIG2Globals",
          "Function",
          "Functions",
          "Shading",
          "ExtGState",
          "Font",
          "DescendantFonts",
          "FontDescriptor",
          "FontFile",
          "FontFile2",
          "FontFile3",
          "Encoding",
          "ToUnicode",
          "Widths",
          "W",
          "CIDToGIDMap",
          "CIDSet",
          "CIDSystemInfo",
          "FontBBox",
          "Differences",
          "CharProcs",
          "XObject",
          "Pattern",
          "TR",
          "HT",
          "DeviceN");

  /** These hold paint under names of the file's own choosing. */
  private static final Set<String> LISTS =
      Set.of("XObject", "Font", "ExtGState", "Pattern", "Shading", "ColorSpace", "CharProcs");

  /** A font is found equal only after its descriptor is, and that after its program. */
  private static final int MOST_ROUNDS = 12;

  private final Map<Node, Node> twins = new HashMap<>();
  private final Map<Node, String> digests = new HashMap<>();

  private Duplicates() {}

  static void merge(Snapshot file) {
    Duplicates duplicates = new Duplicates();
    List<COSDictionary> dictionaries = file.dictionaries();
    Set<Node> paint = paint(file, dictionaries);
    for (int round = 0; round < MOST_ROUNDS && duplicates.findTwins(paint); round++) {
      paint.removeAll(duplicates.twins.keySet());
    }
    if (!duplicates.twins.isEmpty()) {
      file.nodes().forEach(node -> duplicates.redirect(node.getObject()));
    }
  }

  private record Step(COSBase value, boolean isList) {}

  private static Set<Node> paint(Snapshot file, List<COSDictionary> dictionaries) {
    Deque<Step> pending = new ArrayDeque<>();
    Consumer<@Nullable COSBase> start =
        value -> {
          if (value != null) {
            pending.add(new Step(value, false));
          }
        };
    file.pages().forEach(page -> start.accept(page.getItem(COSName.CONTENTS)));
    for (COSDictionary owner : dictionaries) {
      LEADS_TO_PAINT.forEach(key -> start.accept(owner.getItem(key)));
      // Programs that fill in forms redraw a text field's stream in place, but never a check box's.
      for (COSBase appearance : Cos.child(owner, COSName.AP).getValues()) {
        if (Cos.resolve(appearance) instanceof COSDictionary states
            && !(states instanceof COSStream)) {
          states.getValues().forEach(start);
        }
      }
    }
    Set<Node> paint = new LinkedHashSet<>();
    while (!pending.isEmpty()) {
      Step step = pending.remove();
      if (step.value instanceof Node node && (hasIdentity(node.getObject()) || !paint.add(node))) {
        continue;
      }
      if (Cos.resolve(step.value) instanceof COSDictionary dictionary) {
        dictionary.forEach((key, value) -> {
          String name = Text.keyOfName(key);
          if (step.isList || INSIDE_PAINT.contains(name)) {
            pending.add(new Step(value, !step.isList && LISTS.contains(name)));
          }
        });
      } else if (Cos.resolve(step.value) instanceof COSArray array) {
        array.forEach(start);
      }
    }
    return paint;
  }

  /** No sound file leads from paint to these. */
  private static boolean hasIdentity(@Nullable COSBase value) {
    return value instanceof COSDictionary dictionary
        && (dictionary.containsKey(COSName.PARENT)
            || dictionary.containsKey(COSName.RECT)
            || Cos.is(dictionary, COSName.TYPE, COSName.OCG));
  }

  private boolean findTwins(Set<Node> paint) {
    int before = twins.size();
    Map<String, List<Node>> alike = new LinkedHashMap<>();
    for (Node node : paint) {
      StringBuilder spelling = new StringBuilder();
      spell(node.getObject(), spelling);
      alike.computeIfAbsent(spelling.toString(), _ -> new ArrayList<>(1)).add(node);
    }
    for (List<Node> group : alike.values()) {
      Map<String, Node> firsts = new HashMap<>();
      for (Node node : group.size() > 1 ? group : List.<Node>of()) {
        Node first = firsts.putIfAbsent(digests.computeIfAbsent(node, Duplicates::digest), node);
        if (first != null) {
          twins.put(node, first);
        }
      }
    }
    return twins.size() > before;
  }

  private Node survivor(Node node) {
    Node survivor = node;
    for (Node twin = twins.get(node); twin != null; twin = twins.get(twin)) {
      survivor = twin;
    }
    return survivor;
  }

  /** Equal values, and only they, are spelt alike. A stream's data counts by its length alone. */
  private void spell(@Nullable COSBase value, StringBuilder out) {
    switch (value) {
      case Node node -> out.append('R').append(survivor(node).number());
      case COSDictionary dictionary -> {
        out.append('<').append(dictionary instanceof COSStream stream ? stream.getLength() : -1);
        SortedMap<String, COSBase> sorted = new TreeMap<>();
        dictionary.forEach((key, member) -> sorted.put(Text.keyOfName(key), member));
        sorted.forEach((key, member) ->
            spell(member, out.append('/').append(key.length()).append(' ').append(key)));
        out.append('>');
      }
      case COSArray array -> {
        out.append('[');
        array.forEach(item -> spell(item, out));
        out.append(']');
      }
      case COSInteger integer -> out.append('i').append(integer.longValue());
      case COSFloat real -> out.append('f').append(Float.floatToIntBits(real.floatValue()));
      case COSBoolean flag -> out.append(flag.getValue() ? 'T' : 'F');
      case COSName _, COSString _ -> {
        String key = String.valueOf(Text.keyOf(value));
        out.append(value instanceof COSName ? 'n' : 's')
            .append(key.length())
            .append(' ')
            .append(key);
      }
      case null, default -> out.append('N');
    }
  }

  private static String digest(Node node) {
    return node.getObject() instanceof COSStream stream
        ? new String(Digests.sha256().digest(Filters.rawBytes(stream)), ISO_8859_1)
        : "";
  }

  private void redirect(@Nullable COSBase value) {
    if (value instanceof COSDictionary dictionary) {
      for (Map.Entry<COSName, COSBase> entry : dictionary.entrySet()) {
        entry.setValue(redirected(entry.getValue()));
      }
    } else if (value instanceof COSArray array) {
      for (int i = 0; i < array.size(); i++) {
        array.set(i, redirected(array.get(i)));
      }
    }
  }

  private COSBase redirected(COSBase value) {
    if (value instanceof Node node) {
      return survivor(node);
    }
    redirect(value);
    return value;
  }
}
