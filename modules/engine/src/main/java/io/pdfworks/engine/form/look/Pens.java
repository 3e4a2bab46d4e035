package io.pdfworks.engine.form.look;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.retyping.Resemblance;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Looks;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Picks the font for a value: the field's own if it has every letter, else the nearest of ours. */
public final class Pens {
  /** The names that viewers know without a definition. */
  private static final Map<String, String> STANDARD =
      Map.of(
          "HeBo",
          "Helvetica-Bold",
          "HeOb",
          "Helvetica-Oblique",
          "TiRo",
          "Times-Roman",
          "TiBo",
          "Times-Bold",
          "TiIt",
          "Times-Italic",
          "Cour",
          "Courier",
          "CoBo",
          "Courier-Bold",
          "ZaDb",
          "ZapfDingbats");

  /** Far below what a line may have, since this is only to try the characters. */
  private static final int TRIAL_LENGTH = 2000;

  private final COSDictionary form;
  private final Fonts fonts;
  private final Typesetter typesetter;
  private final boolean mustEmbed;
  private final Map<String, COSObject> standardFonts = new HashMap<>();
  private final Map<COSDictionary, OwnPen> own = new HashMap<>();

  /**
   * @param form the /AcroForm dictionary of the document or of its copy
   */
  public Pens(Document document, COSDictionary form, Fonts fonts, Typesetter typesetter) {
    this.form = form;
    this.fonts = fonts;
    this.typesetter = typesetter;
    // PDF/A, PDF/X and PDF/UA all forbid drawing with a font that the file lacks.
    mustEmbed = !document.conformance().isEmpty();
  }

  /** Refuses text with a character that neither the field's font nor any of ours has. */
  public void requireWritable(FieldNode node, String text, String param) {
    String shown = text.replace('\t', ' ');
    if (forText(node, shown, param) instanceof FallbackPen pen) {
      while (!shown.isEmpty()) {
        String piece = Wording.shortened(shown, TRIAL_LENGTH);
        pen.require(piece);
        shown = shown.substring(piece.length());
      }
    }
  }

  boolean canWrite(FieldNode node, String text) {
    try {
      requireWritable(node, text, "values");
      return true;
    } catch (ToolException e) {
      return false;
    }
  }

  Pen forText(FieldNode node, String text, String param) {
    COSName name = FieldStyle.of(node, form).font();
    COSBase entry = definitionOf(name, node);
    COSDictionary font = (COSDictionary) Objects.requireNonNull(Cos.resolve(entry));
    boolean isEmbedded = new FontUse(font).program() != null;
    List<COSBase> candidates = new ArrayList<>();
    if (isEmbedded || !mustEmbed) {
      candidates.add(entry);
    }
    if (!isEmbedded && !mustEmbed && fonts.of(font).hasStandardName()) {
      // The font has more letters than the form's encoding of it may reach.
      candidates.add(standard(Text.of(font.getItem(COSName.BASE_FONT))));
    }
    for (COSBase candidate : candidates) {
      OwnPen pen =
          own.computeIfAbsent(
              (COSDictionary) Cos.resolve(candidate),
              dictionary -> new OwnPen(name, candidate, fonts.of(dictionary)));
      if (pen.canWrite(text)) {
        return pen;
      }
    }
    return new FallbackPen(typesetter, Resemblance.nearestTo(Looks.of(fonts.of(font))), param);
  }

  /** Makes sure that a viewer finds the field's style and font when someone edits it. */
  void declare(FieldNode node) {
    if (node.get(COSName.DA) == null && !form.containsKey(COSName.DA)) {
      form.setItem(COSName.DA, Text.toString("/Helv 0 Tf 0 g"));
    }
    COSName name = FieldStyle.of(node, form).font();
    COSDictionary resources = Cos.child(form, COSName.DR);
    COSDictionary defined = Cos.child(resources, COSName.FONT);
    if (defined.getCOSDictionary(name) == null) {
      defined.setItem(name, definitionOf(name, node));
      resources.setItem(COSName.FONT, defined);
      form.setItem(COSName.DR, resources);
    }
  }

  private COSBase definitionOf(COSName name, FieldNode node) {
    COSDictionary appearance = Cos.child(Cos.child(node.dictionary(), COSName.AP), COSName.N);
    for (COSBase place :
        Arrays.asList(
            node.get(COSName.DR),
            form.getItem(COSName.DR),
            appearance.getItem(COSName.RESOURCES))) {
      if (Cos.resolve(place) instanceof COSDictionary resources
          && Cos.child(resources, COSName.FONT).getCOSDictionary(name) != null) {
        return Cos.child(resources, COSName.FONT).getItem(name);
      }
    }
    return standard(STANDARD.getOrDefault(Text.of(name), "Helvetica"));
  }

  private COSObject standard(String baseFont) {
    return standardFonts.computeIfAbsent(
        baseFont,
        _ -> {
          COSDictionary font = Cos.ofType(COSName.FONT);
          font.setItem(COSName.SUBTYPE, COSName.TYPE1);
          font.setName(COSName.BASE_FONT, baseFont);
          if (!baseFont.contains("Dingbats") && !baseFont.contains("Symbol")) {
            font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
          }
          return new COSObject(font);
        });
  }
}
