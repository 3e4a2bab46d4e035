package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.PageFrame;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Traces the content of one file. Unlike the walker, which asks what is used, it follows every
 * drawing of every form. Each method throws {@link UnreadableContentException} rather than guess.
 */
public final class Scenes {
  private static final int DEEPEST_GLYPH = 4;

  private final Fonts fonts;
  private final Layers layers;
  private final Contents contents = new Contents();
  private final Progress progress;
  private final Scope fieldResources;
  private final Map<COSStream, String> textInGlyphs = new HashMap<>();
  private int glyphDepth;

  public Scenes(COSDictionary catalog, Fonts fonts, Progress progress) {
    this.fonts = fonts;
    this.progress = progress;
    layers = new Layers(catalog);
    COSDictionary form = new COSDictionary();
    form.setItem(COSName.RESOURCES, Cos.child(catalog, COSName.ACRO_FORM).getItem(COSName.DR));
    fieldResources = new Scope(form, null);
  }

  /** Its content, without its annotations. */
  public Scene page(COSDictionary page) {
    return new Stage(this).trace(page, null, stateOn(page), Section.NONE);
  }

  /** One of the {@link Appearances} of an annotation, where it lies on the page. */
  public Scene appearance(COSDictionary page, COSDictionary annotation, COSStream form) {
    State state = stateOn(page);
    state.matrix = Appearances.placement(annotation, form);
    Section section =
        layers.hides(annotation.getItem(COSName.OC)) ? Section.NONE.hidden() : Section.NONE;
    return new Stage(this).trace(form, fieldResources, state.inside(form), section);
  }

  /** Content in its own space, such as that of a form that nothing draws. */
  public Scene unplaced(Painters.Painter painter) {
    return new Stage(this)
        .trace(
            painter.content(),
            new Scope(painter.owner(), fieldResources),
            initialState(Matrix.IDENTITY),
            Section.NONE);
  }

  public Layers layers() {
    return layers;
  }

  Fonts fonts() {
    return fonts;
  }

  Contents contents() {
    return contents;
  }

  Progress progress() {
    return progress;
  }

  State initialState(Matrix matrix) {
    return new State(matrix, TextState.initial(fonts.of(null)));
  }

  /** A Type 3 glyph may be drawn with the glyphs of other fonts, and then says what they say. */
  @Nullable String textOf(PdfFont font, Letter letter, Scope scope) {
    COSStream procedure = font.procedure(letter);
    if (procedure == null || glyphDepth >= DEEPEST_GLYPH) {
      return letter.text();
    }
    String inner = textInGlyphs.get(procedure);
    if (inner == null) {
      textInGlyphs.put(procedure, "");
      inner = textIn(procedure, new Scope(font.dictionary(), scope));
      textInGlyphs.put(procedure, inner);
    }
    return inner.length() > (letter.text() == null ? 0 : 1) ? inner : letter.text();
  }

  private String textIn(COSStream procedure, Scope scope) {
    glyphDepth++;
    try {
      StringBuilder text = new StringBuilder();
      State state = initialState(Matrix.IDENTITY);
      for (Glyph glyph : new Stage(this).trace(procedure, scope, state, Section.NONE).glyphs()) {
        text.append(Objects.requireNonNullElse(glyph.text(), ""));
      }
      return text.toString();
    } finally {
      glyphDepth--;
    }
  }

  private State stateOn(COSDictionary page) {
    State state = initialState(Matrix.IDENTITY);
    state.clip = Bounds.of(PageFrame.of(page).visible());
    return state;
  }
}
