package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.retyping.Wish;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Color;
import java.util.List;
import java.util.stream.Stream;

/** Gives a paragraph other words, another box, size or colour. */
record ChangeText(Options given, String param) implements Edit {
  /** A dense page has a quarter of this. */
  private static final int LONGEST = 20_000;

  /** With its line ends and tabs as a paragraph has them. */
  static final OptionType<String> WORDS = OptionType.TEXT.map(ChangeText::tidied);

  private static final Option<String> TEXT =
      Option.optional("text", WORDS, "All of its new text. An empty one deletes it.");
  private static final Option<Bounds> BOX =
      Option.optional("box", Regions.BOX, "Where it is to start, and how wide it may be.");
  private static final Option<Double> FONT_SIZE =
      Option.optional("fontSize", OptionType.number(1, 1000), "Its new size, in points.");
  private static final Option<Color> COLOR =
      Option.optional("color", Color.TYPE, "Its new colour.");

  static final EditType TYPE =
      new EditType(
          "change-text",
          "Changes a paragraph in place. The old text is removed, not covered.",
          List.of(Regions.PAGE, Ids.ID, TEXT, BOX, FONT_SIZE, COLOR),
          ChangeText::new);

  ChangeText {
    if (Stream.of(TEXT, BOX, FONT_SIZE, COLOR).noneMatch(given::has)) {
      throw Options.invalid(
          param,
          "changes nothing. Give “text”, “box”, “fontSize” or “color”; an empty text deletes the paragraph.");
    }
  }

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param).ifPresent(leaf -> ContentChanges.on(desk).add(leaf, this::change));
  }

  private void change(PageDraft page) {
    Leaf leaf = page.leaf();
    given.find(BOX).ifPresent(box -> leaf.upright(box, param + "." + BOX.name()));
    Ids.pick(page.paragraphs().blocks(), given.get(Ids.ID), "paragraph", leaf.number(), param);
    int index = given.get(Ids.ID).intValue() - 1;
    Wish before = page.wishFor(index, param);
    page.wish(
        index,
        new Wish(
            given.find(TEXT).orElse(before.text()),
            param + "." + TEXT.name(),
            given.find(BOX).orElse(before.box()),
            given
                .find(FONT_SIZE)
                .map(points -> points / leaf.frame().unit())
                .orElse(before.fontSize()),
            given.find(COLOR).orElse(before.color())));
  }

  static void requireWithinLimit(int length, String param) {
    if (length > LONGEST) {
      throw Options.invalid(
          param,
          "makes a paragraph of more than "
              + Wording.count(LONGEST, "character")
              + ", which is the limit.");
    }
  }

  private static String tidied(String text, String param) {
    requireWithinLimit(text.length(), param);
    return text.replace("\r\n", "\n")
        .replaceAll("[\r\u2028\u2029]", "\n")
        .replace('\t', ' ')
        .replaceAll("[\u00ad\u200b\ufeff]", "");
  }
}
