package io.pdfworks.engine.transcript;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Covers;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one file, and remembers which of them could not be read. */
public final class Transcriber {
  private final Document document;
  private final Scenes scenes;
  private final Progress progress;
  private final List<Integer> withoutText = new ArrayList<>();
  private final List<Integer> withUnknownGlyphs = new ArrayList<>();
  private final List<Integer> damaged = new ArrayList<>();

  public Transcriber(Document document, Host host, Progress progress) {
    this.document = document;
    this.progress = progress;
    scenes = new Scenes(document.catalog(), new Fonts(host, progress), progress);
  }

  /** The index counts from 0. */
  public Transcript read(int index) {
    return read(index, _ -> _ -> true);
  }

  /** The same without the words that a box is drawn over. */
  public Transcript readUncovered(int index) {
    Bounds page = Bounds.of(PageFrame.of(document.pages().get(index)).visible());
    return read(
        index,
        scene -> {
          Covers covers = new Covers(scene, page);
          return glyph -> !covers.isUnderBox(glyph);
        });
  }

  private Transcript read(int index, Function<Scene, Predicate<Glyph>> counts) {
    COSDictionary page = document.pages().get(index);
    PageFrame frame = PageFrame.of(page);
    Scene scene = sceneOf(page);
    Transcript transcript =
        new Transcript(
            index + 1,
            frame,
            scene,
            scene == null
                ? PageLayout.EMPTY
                : PageLayout.of(scene, counts.apply(scene), frame, progress),
            Entries.on(page, document, scenes.layers(), progress));
    switch (transcript.legibility()) {
      case LEGIBLE -> {}
      case BLANK, PICTURE -> withoutText.add(index + 1);
      case UNKNOWN_GLYPHS -> withUnknownGlyphs.add(index + 1);
      case DAMAGED -> damaged.add(index + 1);
    }
    return transcript;
  }

  /**
   * @param advice what to do about a page whose words are not known
   */
  public void warn(Warnings warnings, String advice) {
    String name = document.quotedName();
    if (!withoutText.isEmpty()) {
      warnings.add(
          Warnings.Code.PAGES_WITHOUT_TEXT,
          name
              + " has only pictures, or nothing, on "
              + PageLists.named(withoutText)
              + ". "
              + advice);
    }
    if (!withUnknownGlyphs.isEmpty()) {
      warnings.add(
          Warnings.Code.TEXT_UNREADABLE,
          name
              + " has fonts that do not say which letters they show, so words may be wrong on "
              + PageLists.named(withUnknownGlyphs)
              + ". "
              + advice);
    }
    if (!damaged.isEmpty()) {
      warnings.add(
          Warnings.Code.TEXT_UNREADABLE,
          name
              + " is damaged or too intricate to be read on "
              + PageLists.named(damaged)
              + ". Print it to a new PDF, and try again.");
    }
    if (document.form().xfa() == Form.Xfa.DYNAMIC) {
      warnings.add(
          Warnings.Code.TEXT_UNREADABLE,
          name
              + " is a dynamic XFA form, whose pages are only a placeholder."
              + " Open it in Adobe Reader, print it to a new PDF, and try again.");
    }
  }

  private @Nullable Scene sceneOf(COSDictionary page) {
    try {
      return scenes.page(page);
    } catch (UnreadableContentException _) {
      return null;
    }
  }
}
