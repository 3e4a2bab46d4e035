package io.pdfworks.engine.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.write.Deflate;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Draws the boxes, and the label in each. */
final class Coverings {
  /** Shares of a box that a label may take. */
  private static final double LABEL_WIDTH = 0.9;

  private static final double LABEL_HEIGHT = 0.62;

  /** In points. */
  private static final double LARGEST_LABEL = 12;

  private static final double SMALLEST_LABEL = 2.5;

  /** In ems, to centre a label by. */
  private static final double CAPITAL_HEIGHT = 0.71;

  private final @Nullable Typesetter typesetter;
  private final @Nullable TextLine label;
  private final Warnings warnings;
  private final List<COSStream> labelled = new ArrayList<>();

  Coverings(String label, Host host, Warnings warnings) {
    typesetter = label.isEmpty() ? null : new Typesetter(host);
    this.label = typesetter == null ? null : typesetter.set(label, true, "label");
    this.warnings = warnings;
  }

  /** A page's boxes are a form of their own, and the last thing that it draws. */
  void onPage(Revision revision, List<Area> boxes) {
    StringBuilder content = new StringBuilder(fills(boxes, Matrix.IDENTITY));
    int unlabelled = content.length();
    Bounds all = Bounds.NONE;
    for (Area box : boxes) {
      all = all.union(box.bounds());
      content.append(labelIn(box));
    }
    COSStream form = Deflate.GOOD.stream(new Bytes(content.toString().getBytes(ISO_8859_1)));
    form.setItem(COSName.TYPE, COSName.XOBJECT);
    form.setItem(COSName.SUBTYPE, COSName.FORM);
    all = all.grown(1);
    form.setItem(COSName.BBOX, Decimal.array(all.left(), all.bottom(), all.right(), all.top()));
    form.setItem(COSName.RESOURCES, new COSDictionary());
    if (content.length() > unlabelled) {
      labelled.add(form);
    }
    revision.overlay("/Artifact BMC /" + revision.list(form) + " Do EMC\n");
  }

  /** An annotation is drawn over the page, so it needs boxes of its own. */
  void inAppearance(Revision revision, List<Area> boxes) {
    Matrix fromPage = revision.scene().root().matrix().inverse();
    if (fromPage != null) {
      revision.overlay(fills(boxes, fromPage));
    }
  }

  /** Call this last: the labels' font is no part of what the other steps are to look through. */
  void embedFont() {
    COSObject fonts =
        typesetter == null || labelled.isEmpty() ? null : new COSObject(typesetter.fonts());
    for (COSStream form : labelled) {
      COSDictionary resources = new COSDictionary();
      resources.setItem(COSName.FONT, fonts);
      form.setItem(COSName.RESOURCES, resources);
    }
  }

  private static String fills(List<Area> boxes, Matrix toOwn) {
    StringBuilder content = new StringBuilder("0 g\n");
    for (Area box : boxes) {
      double[] corners = box.transformed(toOwn).corners();
      for (int at = 0; at < corners.length; at += 2) {
        content
            .append(Decimal.spell(corners[at]))
            .append(' ')
            .append(Decimal.spell(corners[at + 1]));
        content.append(at == 0 ? " m " : " l ");
      }
      content.append("h f\n");
    }
    return content.toString();
  }

  private String labelIn(Area box) {
    if (label == null) {
      return "";
    }
    Matrix frame = box.fromUnit();
    double width = frame.scaleX();
    double size =
        Math.min(
            LARGEST_LABEL,
            Math.min(
                LABEL_HEIGHT * frame.scaleY(), LABEL_WIDTH * width / Math.max(label.width(), 0.1)));
    if (!(size >= SMALLEST_LABEL)) {
      warnings.add(
          Warnings.Code.STAMP_SHRUNK,
          "Some boxes are too small for the label, and are left plain.");
      return "";
    }
    double cos = frame.a() / width;
    double sin = frame.b() / width;
    Matrix place =
        Matrix.translation(-label.width() * size / 2, -CAPITAL_HEIGHT * size / 2)
            .then(new Matrix(cos, sin, -sin, cos, box.centreX(), box.centreY()));
    return "q 1 g " + Precise.spell(place) + " cm " + label.operators(size) + " Q\n";
  }
}
