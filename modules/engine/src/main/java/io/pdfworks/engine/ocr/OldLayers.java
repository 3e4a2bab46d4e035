package io.pdfworks.engine.ocr;

import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.Snapshot;
import java.util.List;
import java.util.SortedMap;
import org.apache.pdfbox.cos.COSDictionary;

/** Takes the text of an earlier recognition out of pages that have got a new one. */
final class OldLayers {
  private OldLayers() {}

  /** A new layer is drawn last, so the older glyphs still have their indexes. */
  static Snapshot without(Output output, SortedMap<Integer, Layer> layers, Workbench bench) {
    Progress progress = bench.progress();
    Snapshot file = new Snapshot(output, bench.now(), progress);
    Scenes scenes = new Scenes(file.catalog(), new Fonts(bench.host(), progress), progress);
    Rewriter rewriter = new Rewriter(file, Rewriter.Housekeeping.NONE, progress);
    List<COSDictionary> pages = file.pages();
    layers.forEach((index, layer) -> {
      if (!layer.replaced().isEmpty()) {
        Scene scene = scenes.page(pages.get(index));
        TextChanges changes = new TextChanges();
        layer.replaced().stream().mapToObj(scene.glyphs()::get).forEach(changes::remove);
        Revision revision = rewriter.revise(scene);
        revision.change(changes);
        rewriter.commit(revision);
      }
    });
    rewriter.finishSome();
    return file;
  }
}
