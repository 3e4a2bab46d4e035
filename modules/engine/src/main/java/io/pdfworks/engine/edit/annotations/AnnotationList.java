package io.pdfworks.engine.edit.annotations;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.FreeTextStyle;
import io.pdfworks.engine.edit.annotations.look.Paint;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.structure.Destinations;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The annotations of a page as the {@code list} option gives them. */
public final class AnnotationList {
  private final Document document;
  private final PageFrame frame;

  private AnnotationList(Document document, PageFrame frame) {
    this.document = document;
    this.frame = frame;
  }

  /** Without pop-ups and the widgets of fields. A reply is listed within what it answers. */
  public static JsonArray of(Document document, int pageIndex) {
    COSDictionary page = document.pages().get(pageIndex);
    AnnotationList list = new AnnotationList(document, PageFrame.of(page));
    JsonArray all = Json.array();
    Map<COSDictionary, JsonObject> threads = new HashMap<>();
    int id = 0;
    for (COSDictionary dictionary : Cos.dictionaries(page, COSName.ANNOTS)) {
      Annotation annotation = new Annotation(dictionary);
      JsonObject item = Json.object().add("id", ++id);
      JsonObject thread =
          annotation.isReply() ? threads.get(Cos.child(dictionary, Annotation.IN_REPLY_TO)) : null;
      if (thread != null) {
        JsonArray replies = thread.get("replies") instanceof JsonArray known ? known : Json.array();
        thread.set("replies", replies.add(withWords(annotation, item)));
        threads.put(dictionary, thread);
      } else if (!annotation.is("Popup") && !annotation.is("Widget")) {
        all.add(list.describe(annotation, item));
        threads.put(dictionary, item);
      }
    }
    return all;
  }

  private JsonObject describe(Annotation annotation, JsonObject item) {
    item.add("type", typeOf(annotation)).add("subtype", annotation.subtype());
    withWords(annotation, Regions.describe(annotation.seen(frame), item));
    if (annotation.hasFlag(Annotation.HIDDEN | Annotation.NO_VIEW)) {
      item.add("hidden", true);
    }
    Set<Trait> traits = Trait.of(annotation);
    for (Trait trait : Trait.values()) {
      if (traits.contains(trait)) {
        describe(trait, annotation, item);
      }
    }
    return item;
  }

  private void describe(Trait trait, Annotation annotation, JsonObject item) {
    switch (trait) {
      case COLOR ->
          add(
              item,
              "color",
              annotation.is("FreeText")
                  ? Paint.of(FreeTextStyle.of(annotation).text().color())
                  : annotation.paint(COSName.C, Paint.NONE));
      case FILL -> add(item, "fill", annotation.paint(Trait.fillKey(annotation), Paint.NONE));
      case OPACITY -> item.add("opacity", Regions.number(annotation.opacity()));
      case LINE_WIDTH -> item.add("lineWidth", inPoints(annotation.lineWidth()));
      case FONT_SIZE ->
          item.add("fontSize", inPoints(FreeTextStyle.of(annotation).text().fontSize()));
      case TARGET -> addTarget(annotation.dictionary(), item);
    }
  }

  private void addTarget(COSDictionary link, JsonObject item) {
    add(item, "url", Text.of(Cos.child(link, COSName.A).getItem(COSName.URI)));
    COSDictionary page = document.destinations().pageOf(Destinations.of(link));
    int index = page == null ? -1 : document.pages().indexOf(page);
    if (index >= 0) {
      item.add("toPage", index + 1);
    }
  }

  private JsonValue inPoints(double length) {
    return Regions.number(length * frame.unit());
  }

  private static JsonObject withWords(Annotation annotation, JsonObject item) {
    add(item, "text", annotation.text());
    add(item, "author", Text.of(annotation.dictionary().getItem(COSName.T)));
    return item;
  }

  private static void add(JsonObject item, String name, Paint paint) {
    add(item, name, paint.isVisible() ? paint.toColor().hex() : "");
  }

  private static void add(JsonObject item, String name, String text) {
    if (!text.isEmpty()) {
      item.add(name, text);
    }
  }

  private static String typeOf(Annotation annotation) {
    return switch (annotation.subtype()) {
      case "Highlight" -> "highlight";
      case "Underline" -> "underline";
      case "StrikeOut" -> "strike";
      case "Text" -> "note";
      case "FreeText" -> "free-text";
      case "Stamp" -> "stamp";
      case "Ink" -> "ink";
      case "Square" -> "rectangle";
      case "Circle" -> "ellipse";
      case "Link" -> "link";
      case "Line" ->
          Cos.items(annotation.dictionary().getItem(COSName.LE)).stream()
                  .anyMatch(ending -> Text.of(ending).endsWith("Arrow"))
              ? "arrow"
              : "line";
      default -> "other";
    };
  }
}
