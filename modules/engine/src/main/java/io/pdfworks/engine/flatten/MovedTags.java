package io.pdfworks.engine.flatten;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.stamp.Drawing;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * Hands the tag of an annotation to the content that it becomes, which keeps its place in reading.
 */
final class MovedTags {
  private final COSDictionary root;
  private final NavigableMap<Integer, COSBase> byKey;
  private boolean isChanged;

  MovedTags(COSDictionary catalog) {
    root = Cos.child(catalog, COSName.STRUCT_TREE_ROOT);
    byKey = Trees.numbers(Cos.child(root, COSName.PARENT_TREE));
  }

  boolean has(Annotation annotation) {
    return referenceTo(annotation) != null;
  }

  /** Gives the drawing as a form, which the tag now leads to if there is one. */
  COSObject carry(Annotation annotation, Leaf leaf, Drawing drawing) {
    COSDictionary reference = referenceTo(annotation);
    if (reference == null) {
      return drawing.toForm().toObject();
    }
    int key = keyOf(annotation);
    COSBase owner = Objects.requireNonNull(byKey.get(key));
    NewStream form = drawing.marked("/Span<</MCID 0>>").toForm();
    form.setInt(COSName.STRUCT_PARENTS, key);
    COSObject content = form.toObject();
    reference.clear();
    reference.setItem(COSName.TYPE, Cos.name("MCR"));
    reference.setItem(COSName.PG, leaf.reference());
    reference.setItem(Cos.name("Stm"), content);
    reference.setInt(COSName.MCID, 0);
    if (Cos.resolve(owner) instanceof COSDictionary tag
        && Cos.items(tag.getItem(COSName.K)).size() == 1) {
      // As /Form or /Annot it would promise something to operate.
      tag.setName(COSName.S, "Span");
    }
    byKey.put(key, Cos.array(List.of(owner)));
    isChanged = true;
    return content;
  }

  void finish() {
    if (isChanged) {
      root.setItem(COSName.PARENT_TREE, Trees.ofNumbers(byKey));
    }
  }

  private @Nullable COSDictionary referenceTo(Annotation annotation) {
    if (Cos.resolve(byKey.get(keyOf(annotation))) instanceof COSDictionary tag) {
      for (COSDictionary kid : Cos.dictionaries(tag, COSName.K)) {
        if (Cos.child(kid, COSName.OBJ).equals(annotation.dictionary())) {
          return kid;
        }
      }
    }
    return null;
  }

  private static int keyOf(Annotation annotation) {
    return annotation.dictionary().getInt(COSName.STRUCT_PARENT, -1);
  }
}
