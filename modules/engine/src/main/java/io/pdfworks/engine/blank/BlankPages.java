package io.pdfworks.engine.blank;

import io.pdfworks.engine.content.GraphicsState;
import io.pdfworks.engine.content.Listener;
import io.pdfworks.engine.content.Walker;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Whatever cannot be judged counts as ink, so a doubt never costs a page. */
public final class BlankPages {
  private final Sensitivity sensitivity;
  private final ImageBudget budget;
  private final Spaces spaces = new Spaces();
  private final Set<Integer> unjudged = new TreeSet<>();

  public BlankPages(Sensitivity sensitivity, ImageBudget budget) {
    this.sensitivity = sensitivity;
    this.budget = budget;
  }

  public boolean isBlank(Document document, int index) {
    COSDictionary page = document.pages().get(index);
    if (Cos.dictionaries(page, COSName.ANNOTS).stream().anyMatch(BlankPages::matters)) {
      return false;
    }
    Marks marks = new Marks();
    new Walker(marks, budget.progress()).page(page);
    try {
      int ink = 0;
      for (int at = 0;
          at < marks.images.size() && !marks.inked && ink <= sensitivity.mostInkCells;
          at++) {
        ink +=
            Scans.inkCells(
                marks.images.get(at).image,
                marks.images.get(at).matrix,
                PageFrame.of(page),
                budget);
      }
      return !marks.inked && ink <= sensitivity.mostInkCells;
    } catch (UnreadableImageException e) {
      unjudged.add(index);
      return false;
    }
  }

  /** The indexes of pages that hold only images, one of which could not be read. */
  public List<Integer> unjudged() {
    return List.copyOf(unjudged);
  }

  /** An empty field or a closed note draws little, yet somebody put it there. */
  private static boolean matters(COSDictionary annotation) {
    return !Cos.is(annotation, COSName.SUBTYPE, COSName.LINK);
  }

  private record Placed(COSStream image, Matrix matrix) {}

  /** Images are only noted, since decoding them is wasted on a page that also has text. */
  private final class Marks implements Listener {
    final List<Placed> images = new ArrayList<>();
    boolean inked;

    @Override
    public void text(GraphicsState state, byte[] codes) {
      GraphicsState.Pen pen = state.pen();
      // White text may be meant to be found, and invisible text is a scan's recognised dirt.
      inked |= (pen.fillsText() || pen.strokesText()) && !spaces.areAll(pen.font(), codes);
    }

    @Override
    public void image(GraphicsState state, COSStream image) {
      if (!state.isInGlyph()) {
        images.add(new Placed(image, state.matrix()));
      }
    }

    @Override
    public void path(GraphicsState state, boolean filled, boolean stroked) {
      inked |=
          !state.isInGlyph()
              && ((filled && !state.pen().fillsWhite())
                  || (stroked && !state.pen().strokesWhite()));
    }

    @Override
    public void shading(GraphicsState state) {
      inked = true;
    }

    @Override
    public void unreadable(List<COSDictionary> resources) {
      inked = true;
    }

    @Override
    public boolean hasHeardEnough() {
      return inked;
    }
  }
}
