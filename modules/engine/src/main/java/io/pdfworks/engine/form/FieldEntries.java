package io.pdfworks.engine.form;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.fields.Toggle;
import io.pdfworks.engine.form.look.Marks;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.structure.PageFrame;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Spells a {@link NewField} as the entries of a field and of a widget. */
final class FieldEntries {
  private static final int PRINT = 4;

  private FieldEntries() {}

  /** All but its name, its value and the flag that would refuse that value. */
  static void describeField(NewField field, PageFrame page, COSDictionary into) {
    Options given = field.given();
    Kind kind = field.kind();
    into.setName(
        COSName.FT,
        switch (kind) {
          case TEXT -> "Tx";
          case COMBO, LIST -> "Ch";
          case SIGNATURE -> "Sig";
          case CHECKBOX, RADIO, BUTTON -> "Btn";
        });
    into.setInt(COSName.FF, flagsOf(kind, given));
    given.find(NewField.LABEL).ifPresent(label -> into.setItem(COSName.TU, Text.toString(label)));
    String size = Decimal.spell(given.get(NewField.FONT_SIZE) / page.unit());
    into.setItem(
        COSName.DA, Text.toString((kind.toggles() ? "/ZaDb " : "/Helv ") + size + " Tf 0 g"));
    into.setInt(COSName.Q, List.of(NewField.Align.values()).indexOf(given.get(NewField.ALIGN)));
    Cos.setArray(into, COSName.OPT, field.choices().stream().map(Text::toString).toList());
    if (kind == Kind.TEXT) {
      given.find(NewField.MAX_LENGTH).ifPresent(most -> into.setInt(COSName.MAX_LEN, most));
    }
    if (kind.toggles()) {
      into.setItem(COSName.V, Toggle.OFF);
    }
  }

  static COSDictionary widget(NewField field, PageFrame page) {
    COSDictionary widget = Cos.ofType(COSName.ANNOT);
    widget.setItem(COSName.SUBTYPE, COSName.WIDGET);
    Bounds box = field.bounds();
    widget.setItem(COSName.RECT, Decimal.array(box.left(), box.bottom(), box.right(), box.top()));
    widget.setInt(COSName.F, PRINT);
    COSDictionary look = new COSDictionary();
    if (page.rotation() != 0) {
      look.setInt(COSName.R, page.rotation());
    }
    field
        .given()
        .find(NewField.BORDER_COLOR)
        .ifPresent(color -> look.setItem(COSName.BC, components(color)));
    field
        .given()
        .find(NewField.FILL)
        .ifPresent(color -> look.setItem(COSName.BG, components(color)));
    if (field.kind().toggles()) {
      look.setItem(COSName.CA, Text.toString(field.kind() == Kind.RADIO ? Marks.DOT : Marks.CHECK));
    }
    Cos.setUnlessEmpty(widget, COSName.MK, look);
    return widget;
  }

  private static int flagsOf(Kind kind, Options given) {
    int own =
        switch (kind) {
          case TEXT ->
              bit(given, NewField.MULTILINE, Flag.MULTILINE) | bit(given, NewField.COMB, Flag.COMB);
          case RADIO -> Flag.RADIO.mask() | Flag.NO_TOGGLE_TO_OFF.mask();
          case COMBO -> Flag.COMBO.mask() | bit(given, NewField.EDITABLE, Flag.EDITABLE);
          case LIST -> bit(given, NewField.MULTIPLE, Flag.MULTIPLE);
          default -> 0;
        };
    return own | bit(given, NewField.REQUIRED, Flag.REQUIRED);
  }

  private static int bit(Options given, Option<Boolean> option, Flag flag) {
    return given.get(option) ? flag.mask() : 0;
  }

  private static COSArray components(Color color) {
    return color.isGray()
        ? Decimal.array(color.red() / 255.0)
        : Decimal.array(color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0);
  }
}
