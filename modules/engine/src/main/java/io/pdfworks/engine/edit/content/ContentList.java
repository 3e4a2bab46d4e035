package io.pdfworks.engine.edit.content;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Paragraphs;
import io.pdfworks.engine.edit.retyping.Resemblance;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Looks;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;

/** Describes the paragraphs and images of a file's pages, with the ids that edits name them by. */
public final class ContentList {
  private final Document document;
  private final Scenes scenes;
  private final Warnings warnings;
  private final Progress progress;

  public ContentList(Document document, Host host, Warnings warnings, Progress progress) {
    this.document = document;
    this.warnings = warnings;
    this.progress = progress;
    scenes = new Scenes(document.catalog(), new Fonts(host, progress), progress);
  }

  /** Adds {@code text} and {@code images}. */
  public void describe(int pageIndex, JsonObject into) {
    JsonArray text = Json.array();
    JsonArray images = Json.array();
    into.add("text", text).add("images", images);
    COSDictionary page = document.pages().get(pageIndex);
    Scene scene;
    try {
      scene = scenes.page(page);
    } catch (UnreadableContentException e) {
      warnings.add(
          Warnings.Code.PAGES_NOT_SEARCHED,
          "The content of page "
              + (pageIndex + 1)
              + " "
              + e.getMessage()
              + ", so it cannot be changed.");
      return;
    }
    PageFrame frame = PageFrame.of(page);
    Paragraphs paragraphs = new Paragraphs(scene, frame, progress);
    for (int at = 0; at < paragraphs.blocks().size(); at++) {
      progress.checkpoint();
      text.add(describe(paragraphs.get(at), at + 1, frame.unit()));
    }
    for (PlacedImage image : ImageDraft.allIn(scene)) {
      images.add(
          Regions.describe(ImageDraft.seen(image), Json.object().add("id", images.size() + 1)));
    }
  }

  private static JsonObject describe(Paragraph paragraph, int id, double unit) {
    Show usual = paragraph.usualGlyph().show();
    Looks looks = Looks.of(usual.state().font());
    return Regions.describe(paragraph.block().bounds(), Json.object().add("id", id))
        .add("text", paragraph.text())
        .add("lines", paragraph.rows().size())
        .add("fontSize", Regions.number(paragraph.em() * unit))
        .add("lineHeight", Regions.number(paragraph.pitch() * unit))
        .add("font", Resemblance.nearestTo(looks).kind().name().toLowerCase(Locale.ROOT))
        .add("fontName", looks.name())
        .add("bold", looks.isBold())
        .add("italic", looks.isItalic())
        .add("color", Color.of(Math.max(0, usual.setting().fill().rgb())).hex())
        .add("align", paragraph.margins().alignment().name().toLowerCase(Locale.ROOT))
        .add("rotation", paragraph.frame().degrees());
  }
}
