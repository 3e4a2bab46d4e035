package io.pdfworks.engine.edit.annotations;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.additions.TextBox;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Claimed;
import io.pdfworks.engine.edit.annotations.look.FreeTextStyle;
import io.pdfworks.engine.edit.annotations.look.Looks;
import io.pdfworks.engine.edit.annotations.look.Paint;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Color;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Changes an annotation of the input. Its appearance stays unless its look changes. */
record Change(Desk desk, Leaf leaf, Annotation annotation, Options given, String param) {
  private static final OptionType<Paint> PAINT_OR_NONE =
      new OptionType<>(
          new JsonObject(OptionType.TEXT.schema()).add("pattern", "^(#[0-9a-fA-F]{6}|none)$"),
          (value, param) ->
              value.equals(Json.value("none"))
                  ? Paint.NONE
                  : Paint.of(Color.TYPE.reader().read(value, param)));

  private static final Option<Bounds> BOX =
      Option.optional("box", Regions.BOX, "Its new place and size.");
  private static final Option<String> TEXT =
      Option.optional("text", TextBox.TEXT, "Its new text or comment.");
  private static final Option<Color> COLOR =
      Option.optional("color", Color.TYPE, "Its new colour.");
  private static final Option<Paint> FILL =
      Option.optional("fill", PAINT_OR_NONE, "Its new fill, or “none”.");
  private static final Option<Double> OPACITY =
      Option.optional("opacity", Members.OPACITY_TYPE, "Its new opacity.");
  private static final Option<Double> LINE_WIDTH =
      Option.optional("lineWidth", Members.LINE_WIDTH_TYPE, "Its new line width, in points.");
  private static final Option<Double> FONT_SIZE =
      Option.optional(
          "fontSize", OptionType.number(1, 1000), "The new size of free text, in points.");

  static final EditType TYPE =
      new EditType(
          "change-annotation",
          "Moves, resizes, rewords or restyles an annotation of the file.",
          List.of(
              Regions.PAGE,
              Ids.ID,
              BOX,
              TEXT,
              COLOR,
              FILL,
              OPACITY,
              LINE_WIDTH,
              FONT_SIZE,
              Links.URL,
              Links.TO_PAGE),
          (given, param) -> {
            if (given.has(Links.URL)) {
              Members.requireOneOf(given, Links.URL, Links.TO_PAGE, param);
            }
            return Existing.edit(
                given,
                param,
                (desk, leaf, annotation) ->
                    new Change(desk, leaf, annotation, given, param).apply());
          });

  private void apply() {
    double oldOpacity = annotation.opacity();
    boolean isResized = given.has(BOX) && move(given.get(BOX));
    boolean isRestyled = restyle();
    boolean showsNewText = given.has(TEXT) && reword(given.get(TEXT));
    if (wants(Links.URL, Trait.TARGET) || wants(Links.TO_PAGE, Trait.TARGET)) {
      Links.aim(desk, annotation.dictionary(), given, param);
    }
    if (wants(OPACITY, Trait.OPACITY)) {
      annotation.dictionary().setItem(COSName.CA, Decimal.of(given.get(OPACITY)));
    }
    boolean isFaded = Math.abs(annotation.opacity() - oldOpacity) > 0.005;
    boolean canBeDrawn = Trait.of(annotation).contains(Trait.COLOR);
    boolean isStale = isRestyled || showsNewText || isFaded || (isResized && !isIcon());
    if (canBeDrawn && (isStale || !annotation.hasAppearance())) {
      settleStyle();
      Looks.redraw(desk, annotation, param + "." + TEXT.name());
    } else if (isFaded) {
      Fading.apply(annotation, oldOpacity);
      Claimed.allowFor(desk, annotation);
    }
    if (isStale || given.has(BOX)) {
      Overhang.warnOf(desk, leaf, annotation);
    }
    annotation.dictionary().setItem(COSName.M, Text.toString(desk.supplies().now().asPdfDate()));
  }

  /** Says whether its size changed. */
  private boolean move(Bounds box) {
    Regions.requireOnPage(box, leaf.dictionary(), leaf.number(), param + "." + BOX.name());
    return Relocation.apply(leaf, annotation, box);
  }

  /** Says whether it shows its text. */
  private boolean reword(String text) {
    if (text.equals(annotation.text())) {
      return false;
    }
    COSDictionary dictionary = annotation.dictionary();
    settleStyle();
    dictionary.setItem(COSName.CONTENTS, Text.toString(text));
    dictionary.removeItem(COSName.RC);
    Cos.child(dictionary, COSName.POPUP).removeItem(COSName.CONTENTS);
    Cos.child(dictionary, COSName.POPUP).removeItem(COSName.RC);
    return annotation.showsItsText();
  }

  private boolean restyle() {
    double unit = leaf.frame().unit();
    if (wants(FILL, Trait.FILL)) {
      annotation.setPaint(Trait.fillKey(annotation), given.get(FILL));
    }
    if (wants(LINE_WIDTH, Trait.LINE_WIDTH)) {
      annotation.setLineWidth(given.get(LINE_WIDTH) / unit);
    }
    boolean hasColor = wants(COLOR, Trait.COLOR);
    if (wants(FONT_SIZE, Trait.FONT_SIZE) || (hasColor && annotation.is("FreeText"))) {
      FreeTextStyle old = FreeTextStyle.of(annotation);
      old.with(
              given.find(FONT_SIZE).map(size -> size / unit).orElse(old.text().fontSize()),
              given.find(COLOR).orElse(old.text().color()))
          .writeTo(annotation);
    } else if (hasColor) {
      annotation.setPaint(COSName.C, Paint.of(given.get(COLOR)));
    }
    return Stream.of(FILL, LINE_WIDTH, COLOR, FONT_SIZE).anyMatch(given::has);
  }

  /** Rich text or an appearance that is about to go may be all that says how free text is set. */
  private void settleStyle() {
    if (annotation.is("FreeText")) {
      FreeTextStyle.of(annotation).writeTo(annotation);
    }
  }

  /** An icon grows with its rectangle, while lines and letters must keep their size. */
  private boolean isIcon() {
    return Stream.of("Text", "FileAttachment", "Sound", "Caret").anyMatch(annotation::is);
  }

  /** Refuses a member that this kind of annotation does not have. */
  private boolean wants(Option<?> member, Trait trait) {
    if (given.has(member) && !Trait.of(annotation).contains(trait)) {
      throw Options.invalid(
          param + "." + member.name(),
          "cannot be changed in this "
              + Wording.quoted(Wording.shortened(annotation.subtype(), 40))
              + " annotation. Leave it out, or delete the annotation and add another.");
    }
    return given.has(member);
  }
}
