package io.pdfworks.engine.paperwork;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.edit.additions.TextBox;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.text.Font;
import io.pdfworks.engine.text.Typesetter;
import java.util.stream.Collectors;

/** Turns marks into the edits that draw them. */
final class Scribe {
  private static final String PARAM = "value";
  private static final String INK = "#14215c";
  private static final double LARGEST = 11;
  private static final double SMALLEST = 4;

  private final Typesetter typesetter;

  Scribe(Host host) {
    typesetter = new Typesetter(host);
  }

  JsonObject edit(Mark mark, PageFrame frame) {
    Place place = mark.place();
    return switch (mark.kind()) {
      case SIGNATURE ->
          mark.value().startsWith("data:")
              ? edit("signature", place).add("image", mark.value())
              : edit("signature", place).add("text", mark.value()).add("color", INK);
      case TEXT -> text(drawable(mark.value()), place, frame);
      case CHECK -> shape("check", place, 0.85);
      case DOT -> shape("ellipse", place, 0.55).add("fill", "#000000");
    };
  }

  void requireRoom(String text, Bounds seen) {
    if (heightOf(text, SMALLEST, seen.width())
        > Math.max(seen.height(), TextBox.PITCH * SMALLEST)) {
      throw Options.invalid(PARAM, "is too long to be read in its field. Shorten it.");
    }
  }

  /** As large as fits. One line stands in the middle of a low box, and at the top of a tall one. */
  private JsonObject text(String text, Place place, PageFrame frame) {
    Bounds seen = place.seenOn(frame);
    double size = LARGEST;
    while (size > SMALLEST && heightOf(text, size, seen.width()) > seen.height()) {
      size -= 0.5;
    }
    double spare =
        seen.height() > 3 * LARGEST
            ? 0
            : Math.max(0, seen.height() - heightOf(text, size, seen.width()));
    Bounds lowered = new Bounds(seen.left(), seen.bottom(), seen.right(), seen.top() - spare / 2);
    return edit("add-text", Place.seenAt(place.page(), lowered, frame))
        .add("text", text)
        .add("fontSize", size);
  }

  private double heightOf(String text, double size, double width) {
    return typesetter.forAnotherFile().wrap(text, Font.PLAIN, (width - 0.1) / size, PARAM).size()
        * TextBox.PITCH
        * size;
  }

  /** A name or a title with an emoji in it must not keep a file from being sealed. */
  private String drawable(String text) {
    if (canDraw(text)) {
      return text;
    }
    return text.codePoints()
        .mapToObj(Character::toString)
        .map(one -> canDraw(one) ? one : "?")
        .collect(Collectors.joining());
  }

  private boolean canDraw(String text) {
    try {
      typesetter.width(text, Font.PLAIN, PARAM);
      return true;
    } catch (ToolException _) {
      return false;
    }
  }

  private static JsonObject shape(String shape, Place place, double share) {
    double side = share * Math.min(place.width(), place.height());
    double left = place.x() + (place.width() - side) / 2;
    double bottom = place.y() + (place.height() - side) / 2;
    return Json.object()
        .add("type", "add-shape")
        .add("page", place.page())
        .add("shape", shape)
        .add(
            "box",
            Regions.describe(new Bounds(left, bottom, left + side, bottom + side), Json.object()));
  }

  private static JsonObject edit(String type, Place place) {
    return Regions.describe(
        place.bounds(), Json.object().add("type", type).add("page", place.page()));
  }
}
