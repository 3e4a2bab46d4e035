package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Gathers one scene, and bounds the work that goes into it. */
final class Stage {
  /** Viewers give up at about this depth too. */
  private static final int DEEPEST = 48;

  private static final long MOST_BYTES = 256L << 20;
  private static final int BYTES_CHARGED_FOR_A_PAINTING = 512;
  private static final int MOST_THINGS = 3_000_000;

  private final Scenes scenes;
  private final List<Painting> paintings = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private final Glyphs glyphs = new Glyphs();
  private final Set<COSDictionary> open = new HashSet<>();
  private long bytes;
  private int things;
  private int images;

  Stage(Scenes scenes) {
    this.scenes = scenes;
  }

  Scenes scenes() {
    return scenes;
  }

  Scene trace(COSDictionary painter, @Nullable Scope outer, State state, Section section) {
    run(painter, new Scope(painter, outer), state, section, null, null);
    return new Scene(paintings, marks, glyphs.since(0));
  }

  /** A form that draws itself is not followed round, as in viewers. */
  void nested(
      COSStream painter, Painting.Call call, State state, Section section, @Nullable Tiles tiles) {
    if (open.size() >= DEEPEST) {
      throw new UnreadableContentException("has forms more than " + DEEPEST + " deep", true);
    }
    if (!open.contains(painter)) {
      run(painter, new Scope(painter, call.parent().scope()), state, section, call, tiles);
    }
  }

  void add(Mark mark) {
    count();
    marks.add(mark);
    images += mark instanceof PlacedImage ? 1 : 0;
  }

  void add(Glyph glyph) {
    count();
    glyphs.add(glyph);
  }

  int imageCount() {
    return images;
  }

  int glyphCount() {
    return glyphs.size();
  }

  List<Glyph> glyphsSince(int first) {
    return glyphs.since(first);
  }

  /** For each glyph, mark and piece of a path, since all of them are held at once. */
  void count() {
    if (++things > MOST_THINGS) {
      throw new UnreadableContentException("draws more than 3 million things", true);
    }
  }

  private void run(
      COSDictionary painter,
      Scope scope,
      State state,
      Section section,
      Painting.@Nullable Call call,
      @Nullable Tiles tiles) {
    Contents.Content content = scenes.contents().of(painter);
    bytes += content.bytes().size() + BYTES_CHARGED_FOR_A_PAINTING;
    if (bytes > MOST_BYTES) {
      throw new UnreadableContentException(
          "is more than " + Wording.size(MOST_BYTES) + " with all that it repeats", true);
    }
    Painting painting = new Painting(painter, content.bytes(), scope, state.matrix, call, tiles);
    paintings.add(painting);
    open.add(painter);
    new Tracer(this, painting, state, section).run(content.isDamaged());
    open.remove(painter);
  }
}
