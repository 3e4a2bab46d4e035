package io.pdfworks.converters.web;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.Paper;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The options of a job in the terms of the browser, and of {@code prepare.js}. */
record Sheet(WebPrinter.Layout layout) {
  private static final double USUAL_MARGIN = 36;
  private static final double POINTS_IN_INCH = 72;
  private static final double PIXELS_IN_POINT = 96 / POINTS_IN_INCH;

  /** As large as the paper within its margins, so that a script draws a chart that fits. */
  JsonObject window() {
    WebPrinter.Margins margins = layout.margins();
    return Json.object()
        .add("width", pixels(width() - points(margins.left()) - points(margins.right())))
        .add("height", pixels(height() - points(margins.top()) - points(margins.bottom())))
        .add("deviceScaleFactor", 2) // for sharp canvases
        .add("mobile", false);
  }

  JsonObject media() {
    return Json.object().add("media", lower(layout.media()));
  }

  /** What has to win over the page's own rules. */
  JsonObject overrides() {
    WebPrinter.Margins margins = layout.margins();
    JsonObject given = Json.object();
    addUnlessNull(given, "top", margins.top());
    addUnlessNull(given, "right", margins.right());
    addUnlessNull(given, "bottom", margins.bottom());
    addUnlessNull(given, "left", margins.left());
    return Json.object()
        .add("isPaperGiven", layout.paper() != null)
        .add("paper", Json.array(paper().width(), paper().height()))
        .add("orientation", lower(layout.orientation()))
        .add("margins", given)
        .add("scale", scale())
        .add("top", pieces(layout.header()))
        .add("bottom", pieces(layout.footer()));
  }

  /** The paper and the margins here count only where no rule names others. */
  JsonObject printing() {
    JsonObject printing = Json.object();
    for (String side : List.of("Top", "Right", "Bottom", "Left")) {
      printing.add("margin" + side, USUAL_MARGIN / POINTS_IN_INCH);
    }
    return printing
        .add("paperWidth", width() / POINTS_IN_INCH)
        .add("paperHeight", height() / POINTS_IN_INCH)
        .add("preferCSSPageSize", true)
        .add("scale", scale())
        .add("printBackground", layout.backgrounds())
        .add("generateTaggedPDF", true)
        .add("generateDocumentOutline", true);
  }

  private double width() {
    return isLandscape() ? paper().height() : paper().width();
  }

  private double height() {
    return isLandscape() ? paper().width() : paper().height();
  }

  private Paper paper() {
    return Objects.requireNonNullElse(layout.paper(), Paper.A4);
  }

  private boolean isLandscape() {
    return layout.orientation() == Orientation.LANDSCAPE;
  }

  private double scale() {
    return layout.scalePercent() / 100.0;
  }

  private int pixels(double points) {
    return (int) (points * PIXELS_IN_POINT / scale());
  }

  private static double points(@Nullable Double margin) {
    return margin == null ? USUAL_MARGIN : margin;
  }

  private static void addUnlessNull(JsonObject to, String side, @Nullable Double margin) {
    if (margin != null) {
      to.add(side, margin.doubleValue());
    }
  }

  private static JsonArray pieces(List<WebPrinter.Piece> line) {
    JsonArray pieces = Json.array();
    line.forEach(piece ->
        pieces.add(Json.object().add("kind", lower(piece.kind())).add("text", piece.text())));
    return pieces;
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
