package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.additions.Picture;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Moves, replaces and deletes the images that a page has. */
final class ImageEdits {
  private static final String BOX = "box";
  private static final Option<Bounds> NEW_BOX =
      Option.required(BOX, Regions.BOX, "What it is to fill.");
  private static final Option<Bounds> OTHER_BOX =
      Option.optional(BOX, Regions.BOX, "Where it goes. Left out, where the old one was.");
  private static final Option<Picture> IMAGE =
      Option.required("image", Picture.TYPE, "The new picture, which keeps its proportions.");

  static final EditType MOVE =
      type(
          "move-image",
          "Moves or resizes an image, without touching its pixels.",
          (given, image) -> image.moveTo(given.get(NEW_BOX)),
          NEW_BOX);
  static final EditType REPLACE =
      type(
          "replace-image",
          "Puts another picture in an image's place.",
          (given, image) -> {
            given.find(OTHER_BOX).ifPresent(image::moveTo);
            image.replaceWith(given.get(IMAGE));
          },
          IMAGE,
          OTHER_BOX);
  static final EditType DELETE =
      type("delete-image", "Takes an image off the page.", (_, image) -> image.delete());

  private ImageEdits() {}

  private static EditType type(
      String name, String description, BiConsumer<Options, ImageDraft> change, Option<?>... own) {
    List<Option<?>> members = new ArrayList<>(List.of(Regions.PAGE, Ids.ID));
    members.addAll(Arrays.asList(own));
    return new EditType(
        name,
        description,
        members,
        (given, param) ->
            desk ->
                desk.pageOf(given, param)
                    .ifPresent(leaf -> {
                      given.find(OTHER_BOX).ifPresent(box -> leaf.upright(box, param + "." + BOX));
                      ContentChanges.on(desk)
                          .add(
                              leaf,
                              page -> change.accept(given, page.image(given.get(Ids.ID), param)));
                    }));
  }
}
