package io.pdfworks.engine.content;

import io.pdfworks.engine.run.Progress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;

/** Lists the images of a page. */
public final class DrawnImages {
  private DrawnImages() {}

  /** Each once, in the order in which they are drawn, inline ones too. */
  public static List<COSStream> onPage(COSDictionary page, Progress progress) {
    Set<COSStream> images = new LinkedHashSet<>();
    Listener listener =
        new Listener() {
          @Override
          public void image(GraphicsState state, COSStream image) {
            // Type 3 fonts draw their glyphs with small stencils, which nobody would call images.
            if (!state.isInGlyph()) {
              images.add(image);
            }
          }
        };
    new Walker(listener, progress).page(page);
    return List.copyOf(images);
  }
}
