package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.openxmlformats.schemas.officeDocument.x2006.sharedTypes.STVerticalAlignRun;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTBorder;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTRPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyle;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTStyles;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblBorders;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STBorder;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STStyleType;

/** Makes the styles from the text, so that changing one in Word changes all text of its kind. */
final class StyleSheet {
  static final String NOTE_MARK = "FootnoteReference";
  static final String LINK = "Hyperlink";
  static final String RULED_TABLE = "TableGrid";

  private final Map<Kind, Style> styles = new EnumMap<>(Kind.class);

  StyleSheet(List<Folio> folios, Spacing spacing) {
    Map<Kind, List<Paragraph>> samples = samples(folios);
    List<Paragraph> all = samples.values().stream().flatMap(List::stream).toList();
    Type usual = Style.of(Kind.NORMAL, all, spacing, Type.USUAL).type();
    samples.forEach(
        (kind, paragraphs) -> styles.put(kind, Style.of(kind, paragraphs, spacing, usual)));
  }

  Style of(Kind kind) {
    return Objects.requireNonNull(styles.get(kind));
  }

  void writeTo(XWPFDocument file, String language) {
    CTStyles sheet = CTStyles.Factory.newInstance();
    CTRPr defaults = sheet.addNewDocDefaults().addNewRPrDefault().addNewRPr();
    if (!language.isEmpty()) {
      defaults.addNewLang().setVal(Ooxml.text(language));
    }
    for (Style style : styles.values()) {
      CTStyle entry = add(sheet, STStyleType.PARAGRAPH, style.kind().id(), style.kind().title());
      entry.addNewQFormat();
      if (style.kind() == Kind.NORMAL) {
        entry.setDefault(true);
        style.writeTo(entry, null);
      } else {
        entry.addNewBasedOn().setVal(Kind.NORMAL.id());
        style.writeTo(entry, of(Kind.NORMAL).type());
      }
    }
    add(sheet, STStyleType.CHARACTER, NOTE_MARK, "footnote reference")
        .addNewRPr()
        .addNewVertAlign()
        .setVal(STVerticalAlignRun.SUPERSCRIPT);
    add(sheet, STStyleType.CHARACTER, LINK, LINK);
    rule(add(sheet, STStyleType.TABLE, RULED_TABLE, "Table Grid").addNewTblPr().addNewTblBorders());
    file.createStyles().setStyles(sheet);
  }

  private static CTStyle add(CTStyles sheet, STStyleType.Enum type, String id, String name) {
    CTStyle style = sheet.addNewStyle();
    style.setType(type);
    style.setStyleId(id);
    style.addNewName().setVal(name);
    return style;
  }

  private static void rule(CTTblBorders all) {
    for (CTBorder border :
        List.of(
            all.addNewTop(),
            all.addNewLeft(),
            all.addNewBottom(),
            all.addNewRight(),
            all.addNewInsideH(),
            all.addNewInsideV())) {
      border.setVal(STBorder.SINGLE);
      border.setSz(BigInteger.valueOf(4));
      border.setColor("auto");
    }
  }

  private static Map<Kind, List<Paragraph>> samples(List<Folio> folios) {
    Map<Kind, List<Paragraph>> samples = new EnumMap<>(Kind.class);
    Function<Kind, List<Paragraph>> listOf =
        kind -> samples.computeIfAbsent(kind, _ -> new ArrayList<>());
    Arrays.stream(Kind.values()).forEach(kind -> samples.put(kind, new ArrayList<>()));
    for (Folio folio : folios) {
      listOf.apply(Kind.HEADER).addAll(folio.head());
      listOf.apply(Kind.FOOTER).addAll(folio.foot());
      for (Element element : folio.body()) {
        if (element instanceof Paragraph paragraph) {
          listOf.apply(Kind.of(paragraph)).add(paragraph);
        } else if (element instanceof Table table) {
          table.cells().forEach(cell -> listOf.apply(Kind.CELL).addAll(cell.paragraphs()));
        }
      }
    }
    return samples;
  }
}
