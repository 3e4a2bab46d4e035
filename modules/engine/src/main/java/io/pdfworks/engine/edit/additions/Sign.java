package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.text.Font;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;

/** {@code signature} and {@code initials}: a picture of one, with no certificate behind it. */
record Sign(Options given, Bounds box, String param) implements Edit {
  private static final Font HAND = new Font(Font.Kind.SCRIPT, false, false);
  private static final int LONGEST_NAME = 200;

  /** Text at a size of 1, scaled up afterwards, is drawn coarsely by some readers. */
  private static final double NOMINAL_SIZE = 24;

  private static final Option<Picture> IMAGE =
      Option.optional("image", Picture.TYPE, "A picture of it, as a data URL.");
  private static final Option<String> TEXT =
      Option.optional("text", OptionType.TEXT, "A name, to be set as handwriting.");
  private static final Option<Handwriting> PATHS =
      Option.optional(
          "paths",
          Handwriting.TYPE,
          "Strokes as drawn on a pad: each is x, y, x, y and so on, in any units, with y running down.");
  private static final Option<PageRanges> PAGES =
      Option.optional(
          "pages",
          OptionType.PAGES,
          "Repeats it on these pages, at the same place as they are displayed.");

  static EditType type(String name) {
    return new EditType(
        name,
        "Puts your "
            + name
            + " in the middle of the rectangle, as large as fits. Give one of image, text and paths.",
        Regions.and(IMAGE, TEXT, PATHS, TextStyle.COLOR, PAGES),
        Sign::read);
  }

  private static Sign read(Options given, String param) {
    if (Stream.of(IMAGE, TEXT, PATHS).filter(given::has).count() != 1) {
      throw Options.invalid(param, "must have exactly one of image, text and paths.");
    }
    if (given.find(TEXT).orElse("").length() > LONGEST_NAME) {
      throw Options.invalid(
          param + "." + TEXT.name(),
          "has more than " + LONGEST_NAME + " characters. Type only the name.");
    }
    return new Sign(given, Regions.withArea(given, param), param);
  }

  @Override
  public void apply(Desk desk) {
    Set<Leaf> leaves = new LinkedHashSet<>();
    desk.pageOf(given, param).ifPresent(leaves::add);
    given.find(PAGES).ifPresent(pages -> leaves.addAll(desk.pages(pages)));
    if (leaves.isEmpty()) {
      return;
    }
    // A preview may hold a page that repeats it, and not the one that it was placed on.
    int number = given.get(Regions.PAGE).intValue();
    COSDictionary first = desk.document().pages().get(number - 1);
    Regions.requireOnPage(box, first, number, param);
    Bounds seen = box.toArea().transformed(PageFrame.of(first).toDisplay()).bounds();
    Drawing mark = mark(desk, new Size(seen.width(), seen.height()));
    Standards.of(desk).conformance().allowForUntagged("added content");
    for (Leaf leaf : leaves) {
      desk.supplies().progress().checkpoint();
      Overlay place =
          new Overlay(
              leaf, leaf.number() == number ? seen : keptOn(Size.of(leaf.dictionary()), seen));
      place.draw(place.fitted(mark));
      Covers.of(desk).watch(place, Covers.Addition.SIGNATURE);
    }
  }

  /** One form for all pages, unless it is a picture, which is shared anyway. */
  private Drawing mark(Desk desk, Size room) {
    if (given.has(IMAGE)) {
      return given.get(IMAGE).drawing(desk);
    }
    Standards standards = Standards.of(desk);
    Drawing mark =
        given.has(TEXT)
            ? typed(desk, given.get(TEXT).strip())
            : standards.drawing(
                room,
                standards.stroke(given.get(TextStyle.COLOR)) + given.get(PATHS).fittedTo(room));
    return Drawing.of(mark.toForm().toObject(), mark.size());
  }

  private Drawing typed(Desk desk, String name) {
    String blamed = param + "." + TEXT.name();
    Bounds outlines = desk.typesetter().ink(name, HAND, blamed);
    if (outlines.size() == 0) {
      throw Options.invalid(blamed, "has nothing that shows. Type a name.");
    }
    Bounds ink = outlines.grown(0.02);
    Standards standards = Standards.of(desk);
    Matrix toCorner = Matrix.translation(-ink.left() * NOMINAL_SIZE, -ink.bottom() * NOMINAL_SIZE);
    return standards.drawing(
        new Size(ink.width(), ink.height()).times(NOMINAL_SIZE),
        standards.fill(given.get(TextStyle.COLOR))
            + Operators.within(
                toCorner,
                desk.typesetter().set(name, HAND, blamed).operators(NOMINAL_SIZE) + "\n"));
  }

  /** Moved, and if need be shrunk, as little as it takes to lie on a smaller page. */
  private static Bounds keptOn(Size page, Bounds seen) {
    double width = Math.min(seen.width(), page.width());
    double height = Math.min(seen.height(), page.height());
    double left = Math.max(0, Math.min(seen.left(), page.width() - width));
    double bottom = Math.max(0, Math.min(seen.bottom(), page.height() - height));
    return new Bounds(left, bottom, left + width, bottom + height);
  }
}
