package io.pdfworks.engine.edit.additions;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Drawing;

/** {@code add-image}. */
record AddImage(Options given, Bounds box, String param) implements Edit {
  static final Option<Double> OPACITY =
      Option.withDefault(
          "opacity", OptionType.number(0, 1), Json.value(1), "From 0, unseen, to 1, solid.");

  private static final Option<Picture> IMAGE =
      Option.required("image", Picture.TYPE, "A JPEG, PNG, WebP, GIF, BMP or TIFF, as a data URL.");

  static final EditType TYPE =
      new EditType(
          "add-image",
          "Puts a picture on the page. It fills the rectangle.",
          Regions.and(IMAGE, OPACITY),
          (given, param) -> new AddImage(given, Regions.withArea(given, param), param));

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param)
        .ifPresent(leaf -> {
          Overlay place = Overlay.of(leaf, box, param);
          Standards standards = Standards.of(desk);
          Drawing picture = place.stretched(given.get(IMAGE).drawing(desk));
          standards.conformance().allowForUntagged("added content");
          Covers.of(desk).watch(place, Covers.Addition.OTHER);
          place.draw(standards.faded(picture, given.get(OPACITY)));
        });
  }
}
