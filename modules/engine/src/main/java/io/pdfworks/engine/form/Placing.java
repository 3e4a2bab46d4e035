package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Trees;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.edit.annotations.AnnotationTags;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.TabOrder;
import io.pdfworks.engine.form.fields.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** Gives new widgets their places in the tab order, and in a tagged file their tags. */
final class Placing implements Task {
  private final Desk desk;
  private final AnnotationTags tags;
  private final Map<COSDictionary, Widget> widgets = new HashMap<>();
  private final Map<COSDictionary, COSObject> added = new HashMap<>();

  /** The pages with new widgets, and the /Tabs that each had before. */
  private final Map<COSDictionary, @Nullable COSBase> pages = new LinkedHashMap<>();

  private Placing(Desk desk) {
    this.desk = desk;
    // Asked for here, that task finishes before this one.
    tags = AnnotationTags.of(desk);
  }

  static Placing of(Desk desk) {
    return desk.task(Placing.class, Placing::new);
  }

  /** Puts a widget on a page, and gives the reference to it. */
  COSObject add(COSDictionary widget, Leaf leaf) {
    if (!pages.containsKey(leaf.dictionary())) {
      pages.put(leaf.dictionary(), leaf.dictionary().getItem(TabOrder.TABS));
    }
    COSObject reference = leaf.annotate(widget);
    added.put(widget, reference);
    tags.add(leaf, new Annotation(widget), reference);
    return reference;
  }

  @Override
  public void finish() {
    for (Field field : DeskForm.of(desk).fields().all()) {
      field.widgets().forEach(widget -> widgets.put(widget.dictionary(), widget));
    }
    List<COSDictionary> addedInRows = new ArrayList<>();
    pages.forEach((page, tabs) -> {
      List<Widget> onPage =
          Cos.dictionaries(page, COSName.ANNOTS).stream()
              .filter(widgets::containsKey)
              .map(widgets::get)
              .toList();
      List<COSDictionary> inRows =
          TabOrder.inRows(page, onPage).stream().map(Widget::dictionary).toList();
      reorder(page, inRows);
      inRows.stream().filter(added::containsKey).forEach(addedInRows::add);
      if (!added.keySet().containsAll(inRows)) {
        // Going by tags from now on would change the order of the fields that were there.
        page.setItem(TabOrder.TABS, tabs);
      }
    });
    sortTags(addedInRows);
  }

  /** The tags were made in the order of the edits, and all have one parent. */
  private void sortTags(List<COSDictionary> inRows) {
    COSDictionary root = Cos.child(desk.file().catalog(), COSName.STRUCT_TREE_ROOT);
    Map<Integer, COSBase> byKey = Trees.numbers(Cos.child(root, COSName.PARENT_TREE));
    Set<COSBase> own = new LinkedHashSet<>();
    inRows.stream()
        .map(widget -> widget.getInt(COSName.STRUCT_PARENT, -1))
        .filter(byKey::containsKey)
        .map(byKey::get)
        .forEach(own::add);
    if (!own.isEmpty() && Cos.resolve(own.iterator().next()) instanceof COSDictionary first) {
      COSDictionary parent = Cos.child(first, COSName.P);
      List<COSBase> kids = Cos.items(parent.getItem(COSName.K));
      kids.removeIf(own::contains);
      kids.addAll(own);
      Cos.setArray(parent, COSName.K, kids);
    }
  }

  /** Each new widget follows the one that is read before it, and the others keep their order. */
  private void reorder(COSDictionary page, List<COSDictionary> inRows) {
    List<COSBase> items = Cos.items(page.getItem(COSName.ANNOTS));
    List<@Nullable COSBase> order = new ArrayList<>(items.stream().map(Cos::resolve).toList());
    int at =
        IntStream.range(0, order.size())
            .filter(i -> widgets.containsKey(order.get(i)))
            .findFirst()
            .orElse(0);
    items.removeIf(item -> added.containsKey(Cos.resolve(item)));
    order.removeIf(added::containsKey);
    for (COSDictionary widget : inRows) {
      desk.supplies().progress().checkpoint();
      COSObject reference = added.get(widget);
      if (reference == null) {
        at = order.indexOf(widget) + 1;
      } else {
        items.add(at, reference);
        order.add(at++, widget);
      }
    }
    Cos.setArray(page, COSName.ANNOTS, items);
  }
}
