package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.edit.retyping.Notices;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.scrub.Scrubber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/**
 * Gathers the edits of each page's content, so that it is read and written once, a page at a time.
 */
final class ContentChanges implements Task {
  private final Desk desk;
  private final Map<Leaf, List<Consumer<PageDraft>>> changes = new HashMap<>();
  private final List<Runnable> afterwards = new ArrayList<>();

  private ContentChanges(Desk desk) {
    this.desk = desk;
  }

  static ContentChanges on(Desk desk) {
    return desk.task(ContentChanges.class, ContentChanges::new);
  }

  void add(Leaf leaf, Consumer<PageDraft> change) {
    changes.computeIfAbsent(leaf, _ -> new ArrayList<>()).add(change);
  }

  /** When every page is done. */
  void afterwards(Runnable step) {
    afterwards.add(step);
  }

  @Override
  public void finish() {
    Progress progress = desk.supplies().progress();
    Scenes scenes =
        new Scenes(desk.file().catalog(), new Fonts(desk.supplies().host(), progress), progress);
    Rewriter rewriter = new Rewriter(desk.file(), Rewriter.Housekeeping.NONE, progress);
    Notices notices = new Notices();
    Map<COSDictionary, Set<Integer>> markedIds = new LinkedHashMap<>();
    for (Leaf leaf : desk.pages()) {
      if (changes.containsKey(leaf)) {
        Scene scene = trace(scenes, leaf);
        PageDraft page = new PageDraft(desk, leaf, scene);
        changes.get(leaf).forEach(change -> change.accept(page));
        if (page.isChanged()) {
          Revision revision = rewriter.revise(scene);
          page.applyTo(revision, notices);
          rewriter.commit(revision);
          markedIds.put(leaf.dictionary(), revision.markedIds());
          leaf.dictionary().removeItem(COSName.THUMB);
        }
      }
    }
    rewriter.finishSome();
    markedIds.values().removeIf(Set::isEmpty);
    Scrubber.forgetText(desk.file(), markedIds, progress);
    notices.addTo(desk.supplies().warnings());
    afterwards.forEach(Runnable::run);
  }

  private Scene trace(Scenes scenes, Leaf leaf) {
    try {
      return scenes.page(leaf.dictionary());
    } catch (UnreadableContentException e) {
      throw e.refusal(desk.document().file().input(), leaf.number());
    }
  }
}
