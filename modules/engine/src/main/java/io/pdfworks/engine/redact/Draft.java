package io.pdfworks.engine.redact;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Painters;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** The copy of a file that redaction works on, and what its steps share. */
public final class Draft {
  final Snapshot file;
  final List<COSDictionary> pages;
  final Fonts fonts;
  final Scenes scenes;
  final Tally tally = new Tally();
  final Host host;
  final ImageBudget budget;
  final Progress progress;
  final Warnings warnings;
  private final InputFile input;

  public Draft(InputFile input, Snapshot file, Host host, ImageBudget budget, Warnings warnings) {
    this.input = input;
    this.file = file;
    this.host = host;
    this.budget = budget;
    this.warnings = warnings;
    progress = budget.progress();
    pages = file.pages();
    fonts = new Fonts(host, progress);
    scenes = new Scenes(file.catalog(), fonts, progress);
  }

  InputFile input() {
    return input;
  }

  /** Pages count from 1. */
  COSDictionary page(int number) {
    return pages.get(number - 1);
  }

  Scene sceneOf(int page) {
    return traced(page, () -> scenes.page(page(page)));
  }

  /**
   * One for each appearance of each of the page's annotations. Each call traces it as it is now.
   */
  List<Supplier<Scene>> appearancesOn(int page) {
    List<Supplier<Scene>> all = new ArrayList<>();
    for (COSDictionary annotation : Cos.dictionaries(page(page), COSName.ANNOTS)) {
      int count = Appearances.of(annotation).size();
      for (int at = 0; at < count; at++) {
        int index = at;
        all.add(() ->
            traced(
                page,
                () ->
                    scenes.appearance(
                        page(page), annotation, Appearances.of(annotation).get(index))));
      }
    }
    return all;
  }

  /** Null if it cannot be read with confidence. */
  @Nullable Scene unplaced(Painters.Painter painter) {
    try {
      return scenes.unplaced(painter);
    } catch (UnreadableContentException e) {
      return null;
    }
  }

  private Scene traced(int page, Supplier<Scene> scene) {
    try {
      return scene.get();
    } catch (UnreadableContentException e) {
      throw e.refusal(input, page);
    }
  }
}
