package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;

/** The edit that adds a link, and where a link leads. */
final class Links {
  static final Option<String> URL =
      Option.optional("url", WebAddress.TYPE, "The web, mail or telephone address that it opens.");
  static final Option<Long> TO_PAGE =
      Option.optional(
          "toPage", OptionType.POSITIVE, "The page that it leads to, in place of an address.");

  static final EditType TYPE =
      new EditType(
          "link",
          "Makes a rectangle a link. It has no border.",
          Members.inRegion(URL, TO_PAGE),
          Links::read);

  private Links() {}

  private static Edit read(Options given, String param) {
    Bounds bounds = Regions.withArea(given, param);
    Members.requireOneOf(given, URL, TO_PAGE, param);
    return Draft.edit(
        "Link",
        given,
        param,
        draft -> {
          draft.place(bounds);
          draft.annotation().setNumbers(COSName.BORDER, 0, 0, 0);
          aim(draft.desk(), draft.dictionary(), given, param);
        });
  }

  /** Replaces whatever the link did. */
  static void aim(Desk desk, COSDictionary link, Options given, String param) {
    List.of(COSName.A, COSName.DEST, COSName.PA).forEach(link::removeItem);
    if (given.has(URL)) {
      COSDictionary action = new COSDictionary();
      action.setItem(COSName.S, COSName.URI);
      action.setItem(COSName.URI, Text.keyToString(given.get(URL)));
      link.setItem(COSName.A, action);
    } else {
      desk.page(given.get(TO_PAGE), param + "." + TO_PAGE.name())
          .ifPresent(target -> link.setItem(COSName.DEST, topOf(target)));
    }
  }

  /** Keeps the reader's zoom. */
  private static COSArray topOf(Leaf page) {
    Matrix toUserSpace = page.frame().toUserSpace();
    double top = page.frame().height();
    return Cos.array(
        List.of(
            page.reference(),
            Cos.name("XYZ"),
            Decimal.of(toUserSpace.x(0, top)),
            Decimal.of(toUserSpace.y(0, top)),
            COSNull.NULL));
  }
}
