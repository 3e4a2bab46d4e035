package io.pdfworks.engine.paperwork;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * What a file to be signed holds.
 *
 * @param isPlain whether it can be shown to signers as it is: with no tag, form, comment or lock
 */
public record Survey(
    List<Sheet> sheets, List<Blank> tags, List<Blank> formFields, boolean isPlain) {
  static Survey of(Document document, Host host, Progress progress) {
    Scenes scenes = new Scenes(document.catalog(), new Fonts(host, progress), progress);
    List<Sheet> sheets = new ArrayList<>();
    List<Blank> tags = new ArrayList<>();
    boolean isPlain =
        document.file().protection() == null
            && document.form().roots().isEmpty()
            && document.form().xfa() == Form.Xfa.NONE;
    for (COSDictionary page : document.pages()) {
      int number = sheets.size() + 1;
      PageFrame frame = PageFrame.of(page);
      sheets.add(Sheet.of(number, frame));
      isPlain &=
          Cos.dictionaries(page, COSName.ANNOTS).stream()
              .allMatch(annotation -> Cos.is(annotation, COSName.SUBTYPE, Cos.name("Link")));
      try {
        TextTags.in(scenes.page(page)).forEach(tag -> tags.add(tag.on(number, frame)));
      } catch (UnreadableContentException e) {
        throw e.refusal(document.file().input(), number);
      }
    }
    List<Blank> fields =
        FieldIndex.of(document, progress).named().stream()
            .filter(Survey::isOpen)
            .flatMap(field -> blanksOf(field).stream())
            .toList();
    return new Survey(
        sheets,
        tags,
        fields,
        isPlain && tags.isEmpty() && document.file().input().repairs().isEmpty());
  }

  private static boolean isOpen(Field field) {
    return field.kind() != Kind.BUTTON
        && !field.node().has(Flag.READ_ONLY)
        && field.selection().stream().allMatch(choice -> choice.value().isBlank())
        && !Form.isSigned(field.node().holder().dictionary());
  }

  private static List<Blank> blanksOf(Field field) {
    boolean isGroup =
        field.kind() == Kind.RADIO || (field.kind() == Kind.CHECKBOX && !field.isYesOrNo());
    List<String> offered =
        field.kind().toggles()
            ? List.of()
            : field.choices().stream()
                .map(Choice::label)
                .filter(label -> !label.isBlank())
                .distinct()
                .toList();
    String kind =
        isGroup
            ? "radio"
            : switch (field.kind()) {
              case COMBO, LIST -> offered.isEmpty() ? "text" : "dropdown";
              default -> field.kind().wireName();
            };
    Map<Widget, List<String>> ownChoices = new HashMap<>();
    field
        .toggles()
        .forEach(toggle -> ownChoices.put(toggle.widget(), List.of(toggle.choice().label())));
    List<Blank> blanks = new ArrayList<>();
    for (Widget widget : field.widgets()) {
      Box box = widget.box();
      if (widget.page() > 0 && box != null && !widget.isHidden()) {
        blanks.add(
            new Blank(
                kind,
                Place.of(widget.page(), Bounds.of(box)),
                1,
                field.name(),
                field.label(),
                field.kind() == Kind.SIGNATURE || field.node().has(Flag.REQUIRED),
                isGroup ? ownChoices.getOrDefault(widget, List.of("On")) : offered));
      }
    }
    return blanks;
  }
}
