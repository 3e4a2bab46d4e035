package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.PageForms;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Conformance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** What cannot stand in the page's own content, and is drawn over it in user space. */
final class Overlay {
  private final COSDictionary fonts = new COSDictionary();
  private final COSDictionary states = new COSDictionary();
  private final Map<COSBase, String> names = new HashMap<>();
  private final StringBuilder operators = new StringBuilder();

  private final Desk desk;

  Overlay(Desk desk) {
    this.desk = desk;
  }

  /** Null for each run's own colour. */
  void addText(List<Printer.Run> runs, @Nullable Color color) {
    operators.append("q BT\n");
    String last = "";
    for (Printer.Run run : runs) {
      Show show = run.anchor().show();
      Setting setting = show.setting();
      String look =
          paint(setting.fill(), color)
              + Decimal.spell(setting.lineWidth() * setting.matrix().scaleX())
              + " w "
              + show.state().mode() % 4
              + " Tr\n";
      operators.append(look.equals(last) ? "" : look);
      last = look;
      String font = names.computeIfAbsent(run.insertion().font(), _ -> "F" + fonts.size());
      fonts.setItem(font, run.insertion().font());
      operators.append(run.insertion().operators(font, Matrix.IDENTITY)).append('\n');
    }
    operators.append("ET Q\n");
  }

  void addBar(Area area, Paint paint, @Nullable Color color) {
    operators.append("q ").append(paint(paint, color));
    operators.append(Precise.spell(area.fromUnit())).append(" cm 0 0 1 1 re f Q\n");
  }

  void drawOn(Leaf leaf) {
    if (operators.length() > 0) {
      COSDictionary resources = new COSDictionary();
      Cos.setUnlessEmpty(resources, COSName.FONT, fonts);
      Cos.setUnlessEmpty(resources, COSName.EXT_G_STATE, states);
      Conformance conformance = Standards.of(desk).conformance();
      conformance.palette().addTo(resources);
      if (fonts.size() > 0) {
        conformance.allowForUntagged("text that has left its place");
      }
      Bounds page = Bounds.of(leaf.frame().visible());
      leaf.draw(PageForms.of(operators.toString(), page, resources).toObject(), Matrix.IDENTITY);
    }
  }

  private String paint(Paint own, @Nullable Color wished) {
    Color color = wished == null ? Color.of(Math.max(0, own.rgb())) : wished;
    Standards standards = Standards.of(desk);
    return PageForms.opacity(own.alpha(), states) + standards.fill(color) + standards.stroke(color);
  }
}
