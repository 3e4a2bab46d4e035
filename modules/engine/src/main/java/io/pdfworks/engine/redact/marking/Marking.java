package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;

/** All that is decided about one scene. */
public final class Marking {
  /** In ems: enough to reach the words on either side of a gap. */
  private static final double SCAR_MARGIN = 0.6;

  private static final double MOSTLY = 0.5;

  private final Scene scene;
  private final Matches matches;
  private final TextChanges text = new TextChanges();
  private final Zones zones;
  private final List<Stretch> gaps = new ArrayList<>();
  private int regionsWithText;

  /**
   * @param continued the parts of matches that begin or end on another page
   * @param frame of the page that the scene lies on
   */
  public Marking(
      Scene scene,
      Targets.OnPage targets,
      List<Hit> continued,
      PageFrame frame,
      Progress progress) {
    this.scene = scene;
    Bounds page = Bounds.of(frame.visible());
    zones = new Zones(page);
    matches = Matches.in(scene, targets, progress).with(continued, targets);
    if (matches.hits().isEmpty() && targets.regions().isEmpty()) {
      return;
    }
    GlyphIndex index = new GlyphIndex(scene.glyphs());
    List<Hit> covered = Coverage.under(targets.regions(), scene, index);
    covered.forEach(hit -> hit.glyphs().forEach(text::remove));
    matches.hits().forEach(hit -> hit.glyphs().forEach(text::remove));
    List<Stretch> boxed = new ArrayList<>();
    for (Hit hit : matches.hits()) {
      progress.checkpoint();
      hit.stretches().forEach(stretch -> mark(stretch, index, boxed));
    }
    List<List<Stretch>> inRegions = covered.stream().map(Hit::stretches).toList();
    inRegions.forEach(gaps::addAll);
    regionsWithText = (int) inRegions.stream().filter(own -> !own.isEmpty()).count();
    Spacing.round(scene, gaps, text, frame.unit());
    Boxes boxes = new Boxes(scene, page, index, text);
    for (int at = 0; at < inRegions.size(); at++) {
      Area region = upright(targets.regions().get(at).bounds(), frame);
      List<Stretch> own = inRegions.get(at);
      Area loosened = own.size() == 1 ? boxes.loosened(region, own.get(0)) : null;
      zones.addBox(loosened == null ? region : loosened);
    }
    for (Stretch stretch : boxed) {
      progress.checkpoint();
      stretch.show().painting().onPage(boxes.around(stretch)).forEach(zones::addBox);
    }
  }

  public Matches matches() {
    return matches;
  }

  public int regionsWithText() {
    return regionsWithText;
  }

  public TextChanges text() {
    return text;
  }

  public Zones zones() {
    return zones;
  }

  /** Where words that were apart now read as neighbours, and so may form a match by chance. */
  public List<Area> scars() {
    List<Area> scars = new ArrayList<>();
    gaps.forEach(gap -> scars.add(gap.area().grown(SCAR_MARGIN * gap.em())));
    Glyph kept = null;
    boolean isAfterGap = false;
    for (Glyph glyph : gaps.isEmpty() ? List.<Glyph>of() : scene.glyphs()) {
      if (text.removes(glyph)) {
        if (kept != null && !isAfterGap) {
          scars.add(kept.core());
        }
        isAfterGap = true;
      } else if (!glyph.isSpace()) {
        if (isAfterGap) {
          scars.add(glyph.core());
        }
        isAfterGap = false;
        kept = glyph;
      }
    }
    return scars;
  }

  private void mark(Stretch stretch, GlyphIndex index, List<Stretch> boxed) {
    gaps.add(stretch);
    Underlay underlay = new Underlay(stretch, index, text);
    underlay.companions().forEach(text::remove);
    if (stretch.glyphs().stream().allMatch(Glyph::isOutOfView)) {
      zones.addOutOfView(stretch.area().grown(stretch.em() / 4));
      return;
    }
    if (stretch.em() > 0 && !wouldHideOthers(stretch, underlay.strangersShare())) {
      boxed.add(stretch);
    }
  }

  /**
   * A match goes without a box rather than take other text with it, unless a scan may show it too.
   */
  private boolean wouldHideOthers(Stretch stretch, double strangers) {
    if (stretch.isWatermark()) {
      return strangers > 0 || liesOnImage(stretch);
    }
    return strangers >= MOSTLY || (strangers > 0 && stretch.isHidden() && !liesOnImage(stretch));
  }

  private boolean liesOnImage(Stretch stretch) {
    return scene.marks(PlacedImage.class).stream()
        .anyMatch(image -> image.area().overlaps(stretch.area()));
  }

  /** The same rectangle, with its x axis to the right as the page is displayed. */
  private static Area upright(Bounds region, PageFrame frame) {
    Bounds displayed = region.toArea().transformed(frame.toDisplay()).bounds();
    return displayed.toArea().transformed(frame.toUserSpace());
  }
}
