package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.view.View;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each picture of a document the means to make its file later. */
public final class Studio {
  private final Document document;
  private final Host host;
  private final Warnings warnings;
  private final ImageBudget budget;
  private final boolean makesFiles;

  public Studio(
      Document document, Host host, Warnings warnings, ImageBudget budget, boolean makesFiles) {
    this.document = document;
    this.host = host;
    this.warnings = warnings;
    this.budget = budget;
    this.makesFiles = makesFiles;
  }

  public Figure figureOf(Sighting sighting, String description, int page, View view) {
    Box box = sighting.box();
    Photograph photograph =
        sighting.inks().size() == 1
                && sighting.labels().isEmpty()
                && sighting.inks().get(0).mark() instanceof PlacedImage image
            ? Photograph.of(image, box, view)
            : null;
    Picture.Pixels pixels = null;
    if (makesFiles) {
      Cutout cutout = new Cutout(document, page, view, box, budget.progress());
      pixels = () -> load(photograph, cutout, page);
    }
    List<String> labels = sighting.labels().stream().map(label -> label.passage().text()).toList();
    Object likeness =
        photograph == null
            ? List.of(sighting.inks().size(), labels)
            : photograph.stream().getLength();
    return new Figure(new Picture(description, labels, pixels, box), likeness);
  }

  private Picture.@Nullable Image load(@Nullable Photograph photograph, Cutout cutout, int page)
      throws IOException {
    if (photograph != null) {
      try {
        return photograph.develop(budget);
      } catch (UnreadableImageException e) {
        warn("an image on page " + page + " that " + e.getMessage() + ", and is left out.");
        return null;
      }
    }
    try {
      Renderer.Drawing drawing = cutout.drawWith(host.renderer());
      if (drawing.isIncomplete()) {
        warn("a picture on page " + page + " of which a part could not be drawn.");
      }
      return new Picture.Image(
          cutout.format() == Renderer.Format.PNG ? FileType.PNG : FileType.JPEG, drawing.file());
    } catch (UnsupportedOperationException | ToolException _) {
      warn("a picture on page " + page + " that could not be drawn, and is left out.");
      return null;
    }
  }

  private void warn(String what) {
    warnings.add(
        Warnings.Code.IMAGES_SKIPPED,
        document.quotedName() + " has " + what + " Compare the result with that page.");
  }
}
