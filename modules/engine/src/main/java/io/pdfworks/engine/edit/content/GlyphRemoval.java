package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import java.util.List;
import java.util.function.Function;

/** Takes glyphs off a page. Unlike a change of text, it moves nothing else. */
public record GlyphRemoval(int page, Function<Scene, List<Glyph>> choice) implements Edit {
  @Override
  public void apply(Desk desk) {
    ContentChanges.on(desk).add(desk.pages().get(page - 1), draft -> draft.remove(choice));
  }
}
