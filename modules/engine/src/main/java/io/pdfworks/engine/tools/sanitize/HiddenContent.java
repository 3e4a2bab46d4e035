package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.Rewriter;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.Shading;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.scrub.Scrubber;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** What pages draw and nobody sees: layers that are off, and text that is out of sight. */
final class HiddenContent {
  /** From this rendering mode on, text also clips what is drawn after it. */
  private static final int FIRST_CLIPPING_MODE = 4;

  private final Sweep sweep;
  private final Scenes scenes;
  private final Rewriter rewriter;
  private final boolean stripsLayers;
  private final Map<COSDictionary, Set<Integer>> markedIds = new LinkedHashMap<>();
  private final Set<COSDictionary> annotations = new LinkedHashSet<>();
  private final List<String> unreadPages = new ArrayList<>();
  private boolean hasListedLayer;

  private HiddenContent(Sweep sweep, boolean stripsLayers) {
    this.sweep = sweep;
    this.stripsLayers = stripsLayers;
    scenes =
        new Scenes(
            sweep.file().catalog(),
            new Fonts(sweep.bench().host(), sweep.progress()),
            sweep.progress());
    rewriter = new Rewriter(sweep.file(), Rewriter.Housekeeping.NONE, sweep.progress());
  }

  static void strip(Sweep sweep) {
    boolean stripsLayers =
        sweep.kinds().contains(Kind.HIDDEN_LAYERS)
            && sweep.file().catalog().containsKey(COSName.OCPROPERTIES);
    if (stripsLayers || sweep.kinds().contains(Kind.HIDDEN_TEXT)) {
      new HiddenContent(sweep, stripsLayers).stripAll();
    }
  }

  private void stripAll() {
    hasListedLayer = stripsLayers && LayerList.strip(sweep, scenes.layers());
    List<COSDictionary> pages = sweep.file().pages();
    for (int number = 1; number <= pages.size(); number++) {
      try {
        stripPage(pages.get(number - 1), number);
      } catch (UnreadableContentException _) {
        unreadPages.add(Integer.toString(number));
      }
    }
    if (unreadPages.isEmpty()) {
      rewriter.finish();
    } else {
      sweep
          .bench()
          .warnings()
          .add(
              Warnings.Code.PAGES_NOT_SEARCHED,
              sweep.bench().document().quotedName()
                  + " has pages whose content cannot be read with confidence, so hidden layers and hidden text may be left on them: "
                  + Warnings.some(unreadPages)
                  + ". Print those to a new PDF.");
    }
    Scrubber.forgetText(sweep.file(), markedIds, sweep.progress());
    Scrubber.removeAnnotations(sweep.file(), annotations, sweep.progress());
  }

  private void stripPage(COSDictionary page, int number) {
    Set<Integer> ids = strip(scenes.page(page), number, sweep.kinds().contains(Kind.HIDDEN_TEXT));
    if (!ids.isEmpty()) {
      markedIds.put(page, ids);
    }
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      if (stripsLayers && scenes.layers().hides(annotation.getItem(COSName.OC))) {
        annotations.add(annotation);
        noteLayer(number, Text.of(annotation.getItem(COSName.CONTENTS)));
      } else {
        Appearances.of(annotation)
            .forEach(form -> strip(scenes.appearance(page, annotation, form), number, false));
      }
    }
  }

  /** Gives the marked content that lost something. */
  private Set<Integer> strip(Scene scene, int page, boolean stripsText) {
    Revision revision = rewriter.revise(scene);
    List<Glyph> inLayers = new ArrayList<>();
    List<Glyph> outOfSight = new ArrayList<>();
    BitSet white = stripsText ? WhiteText.in(scene, sweep.progress()) : new BitSet();
    boolean hasLayer = false;
    for (Mark mark : scene.marks()) {
      if (stripsLayers && mark.setting().section().isInHiddenLayer()) {
        hasLayer |= remove(mark, revision, inLayers);
      } else if (stripsText && mark instanceof Show show && !show.painting().isIngredient()) {
        show.glyphs().stream().filter(glyph -> isOutOfSight(glyph, white)).forEach(outOfSight::add);
      }
    }
    if (hasLayer) {
      noteLayer(page, Passage.of(inLayers).text());
    }
    for (String line : Passage.of(outOfSight).text().split("\n", -1)) {
      if (!line.isBlank()) {
        sweep.findings().add(Kind.HIDDEN_TEXT, page, line);
      }
    }
    if (!sweep.isDry()) {
      TextChanges changes = new TextChanges();
      inLayers.forEach(changes::remove);
      outOfSight.forEach(changes::remove);
      revision.change(changes);
      rewriter.commit(revision);
    }
    return revision.markedIds();
  }

  /** A clip holds beyond its layer, and so stays. False where there is nothing else to the mark. */
  private static boolean remove(Mark mark, Revision revision, List<Glyph> glyphs) {
    switch (mark) {
      case Show show -> {
        return glyphs.addAll(show.glyphs());
      }
      case PlacedImage image -> revision.replace(image, null);
      case Shading shading -> revision.remove(shading);
      case Shape shape when shape.isFilled() || shape.isStroked() ->
          revision.redraw(shape, new Contour(), new Contour(), shape.contour());
      case Shape _ -> {
        return false;
      }
    }
    return true;
  }

  private static boolean isOutOfSight(Glyph glyph, BitSet white) {
    return glyph.show().state().mode() < FIRST_CLIPPING_MODE
        && (glyph.show().isInvisible() || glyph.isOutOfView() || white.get(glyph.index()));
  }

  /** Layers are counted by their names. Only content whose layer has none counts by itself. */
  private void noteLayer(int page, String text) {
    sweep.findings().add(Kind.HIDDEN_LAYERS, page, text, hasListedLayer ? 0 : 1);
  }
}
