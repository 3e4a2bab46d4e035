package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** A form's fields by name, with the widgets that its pages have and its tree omits. */
public final class FieldIndex {
  /** No real form comes near it, and every look-up of an inherited entry climbs this far. */
  private static final int DEEPEST = 64;

  private final Map<COSDictionary, FieldNode> nodes = new LinkedHashMap<>();
  private final Map<String, FieldNode> groups = new HashMap<>();
  private final Map<String, Field> named = new LinkedHashMap<>();
  private final List<Field> all = new ArrayList<>();

  private FieldIndex() {}

  public static FieldIndex of(Document document, Progress progress) {
    return of(document.catalog(), document.pages(), progress);
  }

  public static FieldIndex of(COSDictionary catalog, List<COSDictionary> pages, Progress progress) {
    FieldIndex index = new FieldIndex();
    index.walkTree(Cos.child(catalog, COSName.ACRO_FORM), progress);
    Map<COSDictionary, Integer> pageOf = new HashMap<>();
    for (int page = 1; page <= pages.size(); page++) {
      for (COSBase item : Cos.items(pages.get(page - 1).getItem(COSName.ANNOTS))) {
        progress.checkpoint();
        if (Cos.resolve(item) instanceof COSDictionary annotation && isWidget(annotation)) {
          pageOf.putIfAbsent(annotation, page);
          index.climbFrom(item);
        }
      }
    }
    Set<FieldNode> parents = new HashSet<>();
    index.nodes.values().forEach(node -> parents.add(node.parent()));
    for (FieldNode node : index.nodes.values()) {
      progress.checkpoint();
      int page = pageOf.getOrDefault(node.dictionary(), 0);
      if (page > 0 || !parents.contains(node)) {
        index.enter(node, page);
      }
    }
    return index;
  }

  /** Also those that no name leads to: nameless ones, and namesakes of another kind. */
  public List<Field> all() {
    return Collections.unmodifiableList(all);
  }

  /** In the order of the tree. */
  public List<Field> named() {
    return List.copyOf(named.values());
  }

  public @Nullable Field find(String name) {
    return named.get(name);
  }

  /** The node of that full name that has named fields below it. */
  public @Nullable FieldNode group(String name) {
    return groups.get(name);
  }

  /** Parents come before their kids. */
  public List<FieldNode> nodes() {
    return List.copyOf(nodes.values());
  }

  /** Takes in a widget that was just made, with its new ancestors. */
  public Field add(COSObject widget, int page) {
    return enter(Objects.requireNonNull(climbFrom(widget)), page);
  }

  private static boolean isWidget(COSDictionary annotation) {
    return Cos.is(annotation, COSName.SUBTYPE, COSName.WIDGET)
        || (annotation.containsKey(COSName.FT) && annotation.containsKey(COSName.RECT));
  }

  /** Some forms list a kid at the top, and viewers go by its /Parent. So true roots come first. */
  private void walkTree(COSDictionary form, Progress progress) {
    for (boolean takesKids : List.of(false, true)) {
      for (COSBase item : Cos.items(form.getItem(COSName.FIELDS))) {
        if (Cos.resolve(item) instanceof COSDictionary root
            && root.containsKey(COSName.PARENT) == takesKids) {
          descend(
              new FieldNode(item, root, climbFrom(root.getItem(COSName.PARENT)), true), progress);
        }
      }
    }
  }

  private void descend(FieldNode root, Progress progress) {
    Deque<FieldNode> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      progress.checkpoint();
      FieldNode node = pending.pop();
      if (nodes.putIfAbsent(node.dictionary(), node) == null && node.depth() < DEEPEST) {
        List<COSBase> kids = Cos.items(node.dictionary().getItem(COSName.KIDS));
        for (int i = kids.size() - 1; i >= 0; i--) {
          if (Cos.resolve(kids.get(i)) instanceof COSDictionary kid) {
            pending.push(new FieldNode(kids.get(i), kid, node, true));
          }
        }
      }
    }
  }

  /** The node of a dictionary, made along /Parent if the tree has not led to it. */
  private @Nullable FieldNode climbFrom(@Nullable COSBase start) {
    Map<COSDictionary, COSBase> unknown = new LinkedHashMap<>();
    FieldNode node = null;
    COSBase next = start;
    while (Cos.resolve(next) instanceof COSDictionary dictionary
        && !Cos.is(dictionary, COSName.TYPE, COSName.PAGE)
        && !dictionary.containsKey(COSName.FIELDS)
        && !unknown.containsKey(dictionary)
        && unknown.size() < DEEPEST) {
      node = nodes.get(dictionary);
      if (node != null) {
        break;
      }
      unknown.put(dictionary, next);
      next = dictionary.getItem(COSName.PARENT);
    }
    List<Map.Entry<COSDictionary, COSBase>> chain = new ArrayList<>(unknown.entrySet());
    for (int i = chain.size() - 1; i >= 0; i--) {
      FieldNode parent = node == null || node.depth() >= DEEPEST ? null : node;
      node = new FieldNode(chain.get(i).getValue(), chain.get(i).getKey(), parent, false);
      nodes.put(node.dictionary(), node);
    }
    return node;
  }

  private Field enter(FieldNode leaf, int page) {
    String name = leaf.fullName();
    Field field = named.get(name);
    if (field == null || field.kind() != leaf.kind()) {
      field = new Field(name, leaf);
      all.add(field);
      if (!name.isEmpty() && leaf.get(COSName.FT) != null) {
        named.putIfAbsent(name, field);
      }
    }
    FieldNode holder = leaf.holder();
    field.add(holder, page > 0 || isWidget(leaf.dictionary()) ? new Widget(leaf, page) : null);
    for (FieldNode above = holder.parent(); above != null; above = above.parent()) {
      groups.putIfAbsent(above.fullName(), above.holder());
    }
    return field;
  }
}
