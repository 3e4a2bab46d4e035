package io.pdfworks.engine.tools.images;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.image.picture.Sheet;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a page of each picture. Each is read only as it is written, so memory stays flat. */
final class ImagesToPdf implements Tool {
  private static final String FIT = "fit";
  private static final int WIDEST_MARGIN = 200;

  private static final Option<Optional<Paper>> PAPER =
      Option.withDefault(
          "paper",
          paperOrFit(),
          Json.value(FIT),
          "The size of the pages; fit is each picture's own.");
  private static final Option<Orientation> ORIENTATION =
      Option.withDefault(
          "orientation",
          OptionType.oneOf(Orientation.values()),
          Json.value("auto"),
          "How the paper lies; auto follows each picture. Pictures are never turned to suit it.");
  private static final Option<Double> MARGIN =
      Option.withDefault(
          "margin",
          OptionType.number(0, WIDEST_MARGIN),
          Json.value(0),
          "The space round each picture.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forManyFiles(
            "images-to-pdf",
            "Images to PDF",
            "/images-to-pdf",
            "convert",
            "Make a PDF of photos and scans, without their location data.",
            List.of(PAPER, ORIENTATION, MARGIN))
        .taking(Inputs.PICTURES);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    List<Pick> pages = new ArrayList<>();
    for (int index = 0; index < bench.files().count(); index++) {
      bench.progress().opening(index, bench.files().count());
      Document picture =
          Pictures.open(
              bench.files().bytes(index),
              bench.imageBudget(),
              bench.warnings(),
              (width, height) -> sheetFor(width, height, bench.options()));
      pages.addAll(Pick.run(picture, 0, picture.pages().size()));
      bench.requireWithinPageLimit(pages.size());
    }
    return bench.answerPdf(FileNames.stem(withoutExtension(bench.files().name(0))), pages);
  }

  private static Sheet sheetFor(double width, double height, Options options) {
    double margin = options.get(MARGIN);
    Sheet upright =
        options
            .get(PAPER)
            .map(paper -> new Sheet(paper.width(), paper.height(), margin))
            .orElseGet(() -> Sheet.around(width, height, margin));
    boolean isWide =
        switch (options.get(ORIENTATION)) {
          case AUTO -> width > height;
          case PORTRAIT -> false;
          case LANDSCAPE -> true;
        };
    double longer = Math.max(upright.width(), upright.height());
    double shorter = Math.min(upright.width(), upright.height());
    return isWide ? new Sheet(longer, shorter, margin) : new Sheet(shorter, longer, margin);
  }

  private static String withoutExtension(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 && name.substring(dot + 1).matches("[A-Za-z]{3,4}")
        ? name.substring(0, dot)
        : name;
  }

  private static OptionType<Optional<Paper>> paperOrFit() {
    OptionType<Paper> paper = OptionType.oneOf(Paper.values());
    JsonArray names = Json.array(FIT);
    paper.schema().get("enum").asArray().forEach(names::add);
    return new OptionType<>(
        new JsonObject(paper.schema()).set("enum", names),
        (value, param) -> {
          if (!names.values().contains(value)) {
            List<String> choices = names.values().stream().map(JsonValue::asString).toList();
            throw Options.invalid(param, "must be one of " + String.join(", ", choices) + ".");
          }
          return value.asString().equals(FIT)
              ? Optional.empty()
              : Optional.of(paper.reader().read(value, param));
        });
  }
}
