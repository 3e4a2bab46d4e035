package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.structure.TagTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The order in which the Tab key visits the widgets of a page. */
public final class TabOrder {
  public static final COSName TABS = Cos.name("Tabs");

  private record Seen(Widget widget, Bounds bounds) {}

  private TabOrder() {}

  /** As the page's /Tabs says, and else as it lists its annotations. */
  public static List<Widget> of(Document document, COSDictionary page, List<Widget> widgets) {
    List<Widget> listed = sortedAs(Cos.dictionaries(page, COSName.ANNOTS), widgets);
    return switch (Text.of(page.getItem(TABS))) {
      case "R" -> inRows(page, listed);
      // Mirrored in a diagonal, columns from the left are rows from the top.
      case "C" ->
          inRows(listed, PageFrame.of(page).toDisplay().then(new Matrix(0, -1, -1, 0, 0, 0)));
      case "S" -> sortedAs(taggedAnnotations(document, page), listed);
      default -> listed;
    };
  }

  /** As the page is displayed: from the top, and each row from the left. */
  public static List<Widget> inRows(COSDictionary page, List<Widget> widgets) {
    return inRows(widgets, PageFrame.of(page).toDisplay());
  }

  private static List<Widget> inRows(List<Widget> widgets, Matrix view) {
    List<Seen> all = new ArrayList<>();
    for (Widget widget : widgets) {
      Box box = widget.box();
      Bounds bounds =
          box == null ? new Bounds(0, 0, 0, 0) : Bounds.of(box).toArea().transformed(view).bounds();
      all.add(new Seen(widget, bounds));
    }
    all.sort(Comparator.comparingDouble(seen -> -seen.bounds.top()));
    for (int start = 0, end = 0; start < all.size(); start = end) {
      do {
        end++;
      } while (end < all.size() && shareRow(all.get(start).bounds, all.get(end).bounds));
      all.subList(start, end).sort(Comparator.comparingDouble(seen -> seen.bounds.left()));
    }
    return all.stream().map(Seen::widget).toList();
  }

  /** Measured by the lower box, so that a tall one does not gather all the rows beside it. */
  private static boolean shareRow(Bounds first, Bounds next) {
    return first.top() - next.top() <= Math.min(first.height(), next.height()) * 0.6;
  }

  private static List<COSDictionary> taggedAnnotations(Document document, COSDictionary page) {
    List<COSDictionary> annotations = new ArrayList<>();
    if (document.tagRoot() != null) {
      for (TagTree.Node leaf : document.tagTree().leavesOn(page)) {
        if (Cos.resolve(leaf.value()) instanceof COSDictionary link) {
          annotations.addAll(Cos.dictionaries(link, COSName.OBJ));
        }
      }
    }
    return annotations;
  }

  /** Those that the model lacks come last. */
  private static List<Widget> sortedAs(List<COSDictionary> model, List<Widget> widgets) {
    Map<COSDictionary, Integer> places = new HashMap<>();
    model.forEach(annotation -> places.putIfAbsent(annotation, places.size()));
    List<Widget> sorted = new ArrayList<>(widgets);
    sorted.sort(
        Comparator.comparingInt(widget -> places.getOrDefault(widget.dictionary(), places.size())));
    return sorted;
  }
}
