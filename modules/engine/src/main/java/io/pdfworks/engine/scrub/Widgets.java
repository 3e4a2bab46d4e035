package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The ties between fields and their widgets, from whichever side a file states them. */
public final class Widgets {
  private static final List<COSName> VALUES = List.of(COSName.V, COSName.DV, COSName.RV);

  private final Map<COSDictionary, COSDictionary> parents = new HashMap<>();
  private final Map<COSDictionary, Set<COSDictionary>> kids = new HashMap<>();
  private final Set<COSDictionary> emptied = new HashSet<>();

  public Widgets(List<Part> parts) {
    for (Part part : parts) {
      if (part.place() == Place.FIELDS) {
        Cos.dictionaries(part.dictionary(), COSName.KIDS)
            .forEach(kid -> tie(part.dictionary(), kid));
        COSDictionary parent = part.dictionary().getCOSDictionary(COSName.PARENT);
        if (parent != null && !Cos.is(parent, COSName.TYPE, COSName.PAGE)) {
          tie(parent, part.dictionary());
        }
      }
    }
  }

  /** Takes the value from the widget's field and from those it inherits from, and gives it. */
  public List<COSBase> empty(COSDictionary widget) {
    List<COSBase> values = new ArrayList<>();
    for (COSDictionary field = widget;
        field != null && emptied.add(field);
        field = parents.get(field)) {
      boolean hadValue = field.containsKey(COSName.V);
      for (COSName key : VALUES) {
        values.addAll(Cos.items(field.getItem(key)));
        field.removeItem(key);
      }
      field.removeItem(COSName.I);
      if (hadValue) {
        blank(field);
        kids.getOrDefault(field, Set.of()).stream()
            .filter(kid -> !kid.containsKey(COSName.V))
            .forEach(Widgets::blank);
      }
    }
    return values;
  }

  /** Adds the fields above the widget that are left with no kid. */
  void addChildless(COSDictionary widget, Set<COSDictionary> gone) {
    COSDictionary kid = widget;
    for (COSDictionary field = parents.get(kid); field != null; field = parents.get(kid)) {
      Set<COSDictionary> left = kids.getOrDefault(field, new HashSet<>());
      left.remove(kid);
      if (!left.isEmpty() || !gone.add(field)) {
        return;
      }
      kid = field;
    }
  }

  /** A box is shown unticked. Any other appearance spells out the value. */
  public static void blank(COSDictionary widget) {
    if (Cos.child(widget, COSName.AP).getDictionaryObject(COSName.N) instanceof COSStream) {
      widget.removeItem(COSName.AP);
    } else if (widget.containsKey(COSName.AS)) {
      widget.setItem(COSName.AS, COSName.Off);
    }
  }

  private void tie(COSDictionary parent, COSDictionary kid) {
    if (parents.putIfAbsent(kid, parent) == null) {
      kids.computeIfAbsent(parent, _ -> new LinkedHashSet<>()).add(kid);
    }
  }
}
