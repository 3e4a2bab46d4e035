package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** In a tagged file, gives each new annotation a tag at the end, so that screen readers find it. */
public final class AnnotationTags implements Task {
  private final COSDictionary root;
  private final @Nullable COSObject parent;
  private final Map<COSDictionary, COSObject> tagsByAnnotation = new LinkedHashMap<>();

  private AnnotationTags(Desk desk) {
    COSDictionary catalog = desk.file().catalog();
    root = Cos.child(catalog, COSName.STRUCT_TREE_ROOT);
    List<COSBase> top = Cos.items(root.getItem(COSName.K));
    boolean hasDocument =
        top.size() == 1
            && Cos.resolve(top.getFirst()) instanceof COSDictionary only
            && Text.of(only.getItem(COSName.S)).equals("Document");
    COSBase holder = hasDocument ? top.getFirst() : catalog.getItem(COSName.STRUCT_TREE_ROOT);
    parent = root.size() > 0 && holder instanceof COSObject reference ? reference : null;
  }

  public static AnnotationTags of(Desk desk) {
    return desk.task(AnnotationTags.class, AnnotationTags::new);
  }

  /** The reference is the one that {@link Leaf#annotate} gave. */
  public void add(Leaf leaf, Annotation annotation, COSObject reference) {
    if (parent == null) {
      return;
    }
    COSDictionary content = Cos.ofType(COSName.OBJR);
    content.setItem(COSName.OBJ, reference);
    COSDictionary tag = Cos.ofType(Cos.name("StructElem"));
    tag.setName(COSName.S, roleOf(annotation));
    tag.setItem(COSName.P, parent);
    tag.setItem(COSName.PG, leaf.reference());
    tag.setItem(COSName.K, content);
    if (annotation.text().isEmpty() && !annotation.is("Widget")) {
      // PDF/UA wants a description: of a link in the link, and of the others in either place.
      (annotation.is("Link") ? annotation.dictionary() : tag)
          .setItem(
              annotation.is("Link") ? COSName.CONTENTS : COSName.ALT,
              Text.toString(annotation.subtype()));
    }
    leaf.dictionary().setItem(Cos.name("Tabs"), COSName.S);
    tagsByAnnotation.put(annotation.dictionary(), new COSObject(tag));
  }

  private static String roleOf(Annotation annotation) {
    return switch (annotation.subtype()) {
      case "Link" -> "Link";
      case "Widget" -> "Form";
      default -> "Annot";
    };
  }

  @Override
  public void finish() {
    if (!(Cos.resolve(parent) instanceof COSDictionary holder)) {
      return;
    }
    NavigableMap<Integer, COSBase> byKey = Trees.numbers(Cos.child(root, COSName.PARENT_TREE));
    List<COSBase> kids = Cos.items(holder.getItem(COSName.K));
    int key =
        Math.max(
            root.getInt(COSName.PARENT_TREE_NEXT_KEY, 0),
            byKey.isEmpty() ? 0 : byKey.lastKey() + 1);
    for (Map.Entry<COSDictionary, COSObject> entry : tagsByAnnotation.entrySet()) {
      entry.getKey().setInt(COSName.STRUCT_PARENT, key);
      byKey.put(key++, entry.getValue());
      kids.add(entry.getValue());
    }
    Cos.setArray(holder, COSName.K, kids);
    root.setItem(COSName.PARENT_TREE, Trees.ofNumbers(byKey));
    root.setInt(COSName.PARENT_TREE_NEXT_KEY, key);
  }
}
