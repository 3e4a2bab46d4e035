package io.pdfworks.engine.edit.additions;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.stamp.Color;

/** {@code white-out}. */
record WhiteOut(Options given, Bounds box, String param) implements Edit {
  /** Tells screen readers that there is nothing to read. */
  static final String DECORATION = "/Artifact<</Type/Layout>>";

  private static final Option<Color> COLOR =
      Option.withDefault(
          "color", Color.TYPE, Json.value("#ffffff"), "The paper's colour, as #rrggbb.");

  static final EditType TYPE =
      new EditType(
          "white-out",
          "Paints over a rectangle. This is not redaction: what is under it stays in the file.",
          Regions.and(COLOR),
          (given, param) -> new WhiteOut(given, Regions.withArea(given, param), param));

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param)
        .ifPresent(leaf -> {
          Overlay place = Overlay.of(leaf, box, param);
          leaf.whiteOuts().add(box);
          Standards standards = Standards.of(desk);
          String patch = standards.fill(given.get(COLOR)) + Figures.rectangle(place.seen()) + "f\n";
          Covers.of(desk).watch(place, Covers.Addition.WHITE_OUT);
          place.draw(standards.drawing(Size.of(leaf.dictionary()), patch).marked(DECORATION));
          desk.supplies()
              .warnings()
              .add(
                  Warnings.Code.NOT_REDACTION,
                  "White-out is not redaction: what it covers is still in the file, and can be copied or uncovered. Use Redact PDF to remove it.");
        });
  }
}
