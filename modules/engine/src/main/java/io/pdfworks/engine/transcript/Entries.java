package io.pdfworks.engine.transcript;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Layers;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/** Finds the entries of a page. Values count, not their appearances, which may be stale. */
final class Entries {
  private static final int HIDDEN = 2;
  private static final int NOT_ON_SCREEN = 32;
  private static final int PASSWORD = 1 << 13;
  private static final int PUSH_BUTTON = 1 << 16;
  private static final int DEEPEST_FIELD = 64;

  private Entries() {}

  static List<Entry> on(COSDictionary page, Document document, Layers layers, Progress progress) {
    List<Entry> entries = new ArrayList<>();
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      progress.checkpoint();
      Box rect = Box.of(annotation, COSName.RECT);
      String subtype = Text.of(annotation.getItem(COSName.SUBTYPE));
      if (rect == null
          || subtype.equals("Popup")
          || (annotation.getInt(COSName.F, 0) & (HIDDEN | NOT_ON_SCREEN)) != 0
          || layers.hides(annotation.getItem(COSName.OC))) {
        continue;
      }
      Bounds box = Bounds.of(rect);
      if (subtype.equals("Widget")) {
        entries.add(field(lineage(annotation, document), box));
      } else {
        Entry.Kind kind = subtype.equals("FreeText") ? Entry.Kind.FREE_TEXT : Entry.Kind.MARKUP;
        COSBase address = Cos.child(annotation, COSName.A).getItem(COSName.URI);
        String text = Text.of(address != null ? address : annotation.getItem(COSName.CONTENTS));
        entries.add(new Entry(kind, subtype, tidy(text), box, annotation));
      }
    }
    return entries;
  }

  private static Entry field(List<COSDictionary> lineage, Bounds box) {
    COSDictionary widget = lineage.get(0);
    List<String> names = new ArrayList<>();
    lineage.forEach(node -> names.add(0, Text.of(node.getItem(COSName.T))));
    names.removeIf(String::isEmpty);
    String name = String.join(".", names);
    int flags = inherited(lineage, COSName.FF) instanceof COSNumber given ? given.intValue() : 0;
    COSBase value = inherited(lineage, COSName.V);
    String type = Text.of(inherited(lineage, COSName.FT));
    if (type.equals("Btn")) {
      String state = Text.of(widget.containsKey(COSName.AS) ? widget.getItem(COSName.AS) : value);
      boolean isOn = (flags & PUSH_BUTTON) == 0 && !state.equals("Off");
      return new Entry(Entry.Kind.TICK, name, isOn ? state : "", box, widget);
    }
    if (type.equals("Sig")) {
      String signer = value instanceof COSDictionary signature ? signer(signature) : "";
      return new Entry(Entry.Kind.FIELD, name, signer, box, widget);
    }
    String text = tidy(shown(value, inherited(lineage, COSName.OPT)));
    boolean isSecret = type.equals("Tx") && (flags & PASSWORD) != 0;
    return new Entry(
        Entry.Kind.FIELD, name, isSecret ? "•".repeat(text.length()) : text, box, widget);
  }

  private static String signer(COSDictionary signature) {
    String name = tidy(Text.of(signature.getItem(COSName.NAME)));
    return name.isEmpty() ? "Signed" : "Signed by " + name;
  }

  /** A choice is shown by its label. */
  private static String shown(@Nullable COSBase value, @Nullable COSBase choices) {
    Map<String, String> labels = new HashMap<>();
    for (COSBase choice : Cos.items(choices)) {
      if (Cos.resolve(choice) instanceof COSArray pair && pair.size() == 2) {
        labels.put(Text.of(pair.get(0)), Text.of(pair.get(1)));
      }
    }
    return Cos.items(value).stream()
        .map(Text::of)
        .map(chosen -> labels.getOrDefault(chosen, chosen))
        .collect(Collectors.joining(", "));
  }

  private static List<COSDictionary> lineage(COSDictionary widget, Document document) {
    List<COSDictionary> lineage = new ArrayList<>();
    COSDictionary node = widget;
    while (node != null && lineage.size() < DEEPEST_FIELD && !lineage.contains(node)) {
      lineage.add(node);
      node = document.form().parentOf(node);
    }
    return lineage;
  }

  private static @Nullable COSBase inherited(List<COSDictionary> lineage, COSName key) {
    for (COSDictionary node : lineage) {
      if (node.getDictionaryObject(key) != null) {
        return node.getDictionaryObject(key);
      }
    }
    return null;
  }

  /** With plain line feeds, and no other control character. */
  private static String tidy(String text) {
    StringBuilder tidy = new StringBuilder();
    for (char c : text.replace("\r\n", "\n").toCharArray()) {
      tidy.append(c == '\r' || c == '\n' ? '\n' : c < ' ' ? ' ' : c);
    }
    return tidy.toString().trim();
  }
}
