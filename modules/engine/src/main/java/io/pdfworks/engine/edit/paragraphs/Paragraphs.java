package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Covers;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.scene.layout.Word;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.transcript.Hyphenation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The paragraphs of one page that can be seen, and so edited. Each is measured when asked for. */
public final class Paragraphs {
  private final Scene scene;
  private final Box visible;
  private final List<Block> blocks;
  private final Covers covers;
  private final List<Glyph> hidden = new ArrayList<>();
  private final Hyphenation hyphenation = new Hyphenation();
  private final List<Glyph> strays;
  private final Map<Frame, Surroundings> surroundings = new HashMap<>();
  private final Map<Integer, Paragraph> measured = new HashMap<>();

  public Paragraphs(Scene scene, PageFrame page, Progress progress) {
    this.scene = scene;
    visible = page.visible();
    covers = new Covers(scene, Bounds.of(visible));
    BitSet seen = new BitSet();
    for (Glyph glyph : scene.glyphs()) {
      if (covers.shows(glyph)) {
        seen.set(glyph.index());
      } else {
        hidden.add(glyph);
      }
    }
    blocks = PageLayout.of(scene, glyph -> seen.get(glyph.index()), page, progress).blocks();
    for (Block block : blocks) {
      glyphsOf(block).forEach(glyph -> seen.clear(glyph.index()));
      learnWords(block);
    }
    strays =
        scene.glyphs().stream()
            .filter(glyph -> seen.get(glyph.index()) && !glyph.show().painting().isIngredient())
            .toList();
  }

  public Covers covers() {
    return covers;
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** It is in no paragraph, and so never moves out from under a white-out or a black box. */
  public String hiddenText() {
    return Passage.of(hidden).text();
  }

  /** In the order of {@link #blocks}. */
  public Paragraph get(int index) {
    return measured.computeIfAbsent(index, _ -> measure(blocks.get(index)));
  }

  private void learnWords(Block block) {
    String before = "";
    for (Line line : block.lines()) {
      for (Word word : line.words()) {
        if (!Hyphenation.isBroken(before, word.text()) && !word.text().endsWith("-")) {
          hyphenation.learn(word.text());
        }
        before = word.text();
      }
    }
  }

  private Paragraph measure(Block block) {
    Frame frame = Frame.of(glyphsOf(block).get(0).show());
    List<Row> rows = block.lines().stream().map(line -> Row.of(line, frame)).toList();
    Bounds near = block.bounds().grown(2 * rows.get(0).em());
    for (Glyph stray : strays) {
      if (near.contains(stray.x(), stray.y())) {
        rows.stream()
            .filter(row -> holds(row, stray, frame))
            .findFirst()
            .ifPresent(row -> row.strays().add(stray));
      }
    }
    Surroundings around =
        surroundings.computeIfAbsent(frame, _ -> new Surroundings(frame, scene, blocks, visible));
    return new Paragraph(block, frame, rows, around, hyphenation);
  }

  private static boolean holds(Row row, Glyph stray, Frame frame) {
    double reach = stray.isSpace() ? row.em() : row.em() / 8;
    return Math.abs(frame.across(stray) - row.baseline()) < row.em() / 2
        && frame.along(stray) > row.left() - reach
        && frame.along(stray) < row.right() + reach;
  }

  private static List<Glyph> glyphsOf(Block block) {
    return block.lines().stream()
        .flatMap(line -> line.words().stream())
        .flatMap(word -> word.glyphs().stream())
        .toList();
  }
}
