package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.reading.Fonts;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;

/** The entries of an /ExtGState that a scene has a use for. */
final class Parameters {
  private Parameters() {}

  static void apply(COSDictionary parameters, State state, Fonts fonts) {
    if (parameters.getDictionaryObject(COSName.CA_NS) instanceof COSNumber alpha) {
      state.fill = state.fill.withAlpha(alpha.floatValue());
    }
    if (parameters.getDictionaryObject(COSName.CA) instanceof COSNumber alpha) {
      state.stroke = state.stroke.withAlpha(alpha.floatValue());
    }
    if (parameters.getDictionaryObject(COSName.LW) instanceof COSNumber width) {
      state.lineWidth = Math.abs(width.floatValue());
    }
    List<COSBase> modes = Cos.items(parameters.getItem(COSName.BM));
    if (!modes.isEmpty()) {
      state.hasBlendMode = !List.of("Normal", "Compatible").contains(Text.of(modes.get(0)));
    }
    if (parameters.containsKey(COSName.SMASK)) {
      state.hasSoftMask = parameters.getCOSDictionary(COSName.SMASK) != null;
    }
    List<COSBase> font = Cos.items(parameters.getItem(COSName.FONT));
    if (font.size() == 2
        && Cos.resolve(font.get(0)) instanceof COSDictionary dictionary
        && Cos.resolve(font.get(1)) instanceof COSNumber size) {
      state.text = state.text.withFont(fonts.of(dictionary), size.floatValue());
    }
  }
}
