package io.pdfworks.engine.analysis.page;

import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.Tag;
import io.pdfworks.engine.analysis.tags.Tags;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a page's passages by its layout, and mends them by its tags. Many files tag each line as a
 * paragraph or their text in the order of drawing, so tags are heeded where the page agrees.
 */
final class TaggedPassages {
  private static final int LONGEST_HEADING = 300;
  private static final int UNTAGGED = -1;

  private record Placed(Passage passage, int order) {}

  private final Tags tags;
  private final Lines lines;

  TaggedPassages(Tags tags, Lines lines) {
    this.tags = tags;
    this.lines = lines;
  }

  List<Passage> of(List<Block> blocks) {
    if (blocks.stream().allMatch(block -> markingOf(block.lines().get(0)) == null)) {
      return Passages.of(blocks, lines);
    }
    List<Placed> placed = new ArrayList<>();
    List<Block> alike = new ArrayList<>();
    for (Block block : blocks.stream().flatMap(whole -> parted(whole).stream()).toList()) {
      if (!alike.isEmpty()
          && !Objects.equals(tagOf(alike.get(0).lines().get(0)), tagOf(block.lines().get(0)))) {
        add(alike, placed);
      }
      alike.add(block);
    }
    add(alike, placed);
    return inOrder(placed);
  }

  private List<Block> parted(Block block) {
    List<Line> all = block.lines();
    List<Block> parts = new ArrayList<>();
    for (int start = 0, end = 1; end <= all.size(); end++) {
      if (end == all.size() || parts(all.get(end - 1), all.get(end))) {
        parts.add(new Block(all.subList(start, end)));
        start = end;
      }
    }
    return parts;
  }

  private boolean parts(Line upper, Line lower) {
    Tag above = tagOf(upper);
    Tag below = tagOf(lower);
    if (above == null || below == null || above.equals(below)) {
      return false;
    }
    return above.role() != below.role()
        || above.role() != Paragraph.Role.BODY
        || upper.bounds().width() < 0.8 * lower.bounds().width();
  }

  /** The blocks are of one element. Only an item's first passage is the item. */
  private void add(List<Block> blocks, List<Placed> placed) {
    Tags.Marking marking = markingOf(blocks.get(0).lines().get(0));
    Tag tag = marking == null ? null : marking.tag();
    List<Passage> passages = Passages.of(blocks, lines);
    if (tag != null && tag.role() == Paragraph.Role.HEADING && passages.size() > 1) {
      passages = List.of(passages.stream().reduce(Passage::followedBy).orElseThrow());
    }
    for (int at = 0; at < passages.size(); at++) {
      Passage passage = new Passage(passages.get(at).lines(), tag);
      if (tag != null
          && (at == 0 || tag.role() != Paragraph.Role.BULLETED)
          && (tag.role() != Paragraph.Role.HEADING || passage.length() < LONGEST_HEADING)) {
        passage.become(tag.role(), tag.level(), "");
      }
      placed.add(new Placed(passage, marking == null ? UNTAGGED : marking.order()));
    }
    blocks.clear();
  }

  /** That of the tags, unless it starts elsewhere than the page does, as a slide's may. */
  private static List<Passage> inOrder(List<Placed> placed) {
    List<Placed> tagged = placed.stream().filter(one -> one.order() != UNTAGGED).toList();
    Iterator<Placed> sorted =
        tagged.stream().sorted(Comparator.comparingInt(Placed::order)).iterator();
    boolean isTrusted = tagged.stream().allMatch(one -> one.order() >= tagged.get(0).order());
    return placed.stream()
        .map(one -> isTrusted && one.order() != UNTAGGED ? sorted.next().passage() : one.passage())
        .toList();
  }

  private @Nullable Tag tagOf(Line line) {
    Tags.Marking marking = markingOf(line);
    return marking == null ? null : marking.tag();
  }

  /** By a word in its middle, since a bullet may be an artifact. */
  private Tags.@Nullable Marking markingOf(Line line) {
    return tags.of(line.words().get(line.words().size() / 2).glyphs().get(0).show());
  }
}
