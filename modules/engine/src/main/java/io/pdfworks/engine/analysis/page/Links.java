package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.structure.Destinations;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.transcript.Entry;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Where the link annotations of a document lead. */
final class Links {
  private static final int NUMBERS_IN_QUAD = 8;

  record Spot(Box box, Link link) {}

  private final Document document;
  private final Map<COSDictionary, Integer> pageNumbers = new HashMap<>();

  Links(Document document) {
    this.document = document;
    for (int index = 0; index < document.pages().size(); index++) {
      pageNumbers.put(document.pages().get(index), index + 1);
    }
  }

  List<Spot> among(List<Entry> entries, View view) {
    List<Spot> spots = new ArrayList<>();
    for (Entry entry : entries) {
      Link link = entry.name().equals("Link") ? targetOf(entry.annotation()) : null;
      if (link != null) {
        boxesOf(entry, view).forEach(box -> spots.add(new Spot(box, link)));
      }
    }
    return spots;
  }

  /** One for each line that the annotation marks. */
  static List<Box> boxesOf(Entry entry, View view) {
    List<Box> boxes = new ArrayList<>();
    COSArray quads = entry.annotation().getCOSArray(COSName.QUADPOINTS);
    float[] numbers = quads == null ? new float[0] : quads.toFloatArray();
    for (int first = 0; first + NUMBERS_IN_QUAD <= numbers.length; first += NUMBERS_IN_QUAD) {
      Bounds quad = Bounds.NONE;
      for (int at = first; at < first + NUMBERS_IN_QUAD; at += 2) {
        quad = quad.union(new Bounds(numbers[at], numbers[at + 1], numbers[at], numbers[at + 1]));
      }
      if (quad.meets(entry.box())) {
        boxes.add(view.box(quad));
      }
    }
    return boxes.isEmpty() ? List.of(view.box(entry.box())) : boxes;
  }

  private @Nullable Link targetOf(COSDictionary annotation) {
    String address = Text.of(Cos.child(annotation, COSName.A).getItem(COSName.URI));
    if (!address.isEmpty()) {
      return Link.to(address.startsWith("www.") ? "http://" + address : address);
    }
    Integer number = pageNumbers.get(document.destinations().pageOf(Destinations.of(annotation)));
    return number == null ? null : new Link.ToPage(number);
  }
}
