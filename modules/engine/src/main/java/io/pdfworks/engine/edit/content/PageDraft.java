package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.paragraphs.Paragraphs;
import io.pdfworks.engine.edit.retyping.Notices;
import io.pdfworks.engine.edit.retyping.Retyper;
import io.pdfworks.engine.edit.retyping.Wish;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One page's content, and what the edits so far want of its paragraphs and images. */
final class PageDraft {
  private final Desk desk;
  private final Leaf leaf;
  private final Scene scene;
  private final SortedMap<Integer, Wish> wishes = new TreeMap<>();
  private final SortedMap<Long, ImageDraft> images = new TreeMap<>();
  private final TextChanges removals = new TextChanges();
  private @Nullable Paragraphs paragraphs;

  PageDraft(Desk desk, Leaf leaf, Scene scene) {
    this.desk = desk;
    this.leaf = leaf;
    this.scene = scene;
  }

  Leaf leaf() {
    return leaf;
  }

  Paragraphs paragraphs() {
    if (paragraphs == null) {
      paragraphs = new Paragraphs(scene, leaf.frame(), desk.supplies().progress());
    }
    return paragraphs;
  }

  /** Whether a paragraph has been changed, or its lines pass the test. */
  boolean mayHold(int index, Predicate<String> test) {
    return wishes.containsKey(index) || test.test(paragraphs().blocks().get(index).text());
  }

  /** The paragraph as earlier edits have left it. */
  Wish wishFor(int index, String param) {
    Wish wish = wishes.get(index);
    return wish == null ? Wish.of(paragraphs().get(index).text(), param) : wish;
  }

  void wish(int index, Wish wish) {
    wishes.put(index, wish);
  }

  ImageDraft image(long id, String param) {
    return images.computeIfAbsent(
        id,
        _ -> new ImageDraft(Ids.pick(ImageDraft.allIn(scene), id, "image", leaf.number(), param)));
  }

  boolean hasImages() {
    return !ImageDraft.allIn(scene).isEmpty();
  }

  /** Not together with a change to a paragraph. */
  void remove(Function<Scene, List<Glyph>> choice) {
    choice.apply(scene).forEach(removals::remove);
  }

  boolean isChanged() {
    return !wishes.isEmpty() || !images.isEmpty() || removals.removedCount() > 0;
  }

  void applyTo(Revision revision, Notices notices) {
    images.values().forEach(image -> image.applyTo(revision, desk, leaf));
    if (!wishes.isEmpty()) {
      Retyper retyper = new Retyper(desk, leaf, revision, paragraphs().covers(), notices);
      wishes.forEach((index, wish) -> retyper.retype(paragraphs().get(index), wish));
      retyper.finish();
    } else if (removals.removedCount() > 0) {
      revision.change(removals);
    }
  }
}
