package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.redact.marking.Annotations;
import io.pdfworks.engine.redact.marking.Matches;
import io.pdfworks.engine.redact.marking.Queries;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Abridgment;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Painters;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Traces all content of the written file: its pages, their annotations, and whatever is left. */
final class ContentCheck {
  private final Document output;
  private final Queries queries;
  private final ImageBudget budget;
  private final Progress progress;
  private final Scenes scenes;
  private final Set<COSDictionary> drawn = new HashSet<>();

  final List<Survivor> survivors = new ArrayList<>();
  final Abridgment abridged = new Abridgment();

  ContentCheck(Document output, Queries queries, Fonts fonts, ImageBudget budget) {
    this.output = output;
    this.queries = queries;
    this.budget = budget;
    progress = budget.progress();
    scenes = new Scenes(output.catalog(), fonts, progress);
  }

  /** Gives what a second reader may see on the page without its being a survivor. */
  SecondOpinion.Allowance page(int number, Expectation expected, List<Bounds> probed) {
    COSDictionary page = output.pages().get(number - 1);
    List<Scene> all = scenesOf(page);
    all.forEach(scene -> note(scene, number));
    abridged.add(number, all.get(0));
    PageCheck check = new PageCheck(all.get(0), expected, budget);
    Place fault = check.fault();
    if (fault != null) {
      survivors.add(new Survivor(fault, number));
    }
    boolean isAnnotated = !Annotations.under(expected.targets().regions(), page).isEmpty();
    for (Scene appearance : all.subList(1, all.size())) {
      isAnnotated |= hasMatch(appearance);
    }
    if (isAnnotated) {
      survivors.add(new Survivor(Place.ANNOTATIONS, number));
    }
    return new SecondOpinion.Allowance(
        check.excusedMatches(),
        probed.stream().map(bounds -> glyphsReaching(bounds.toArea(), all)).toList(),
        () -> new Spelling(scenesOf(page)));
  }

  /** Call this after all pages. */
  void theRest() {
    List<Painters.Painter> painters = Painters.reachedFrom(output.catalog(), progress);
    List<Painters.Painter> unplaced =
        painters.stream().filter(each -> !drawn.contains(each.content())).toList();
    for (Painters.Painter painter : unplaced) {
      Scene scene = scenes.unplaced(painter);
      note(scene, 0);
      if (hasMatch(scene)) {
        survivors.add(new Survivor(Place.UNPLACED_TEXT, 0));
      }
    }
    Set<COSDictionary> lists = new HashSet<>();
    for (Painters.Painter painter : painters) {
      COSDictionary list =
          Cos.child(Cos.child(painter.owner(), COSName.RESOURCES), COSName.XOBJECT);
      if (lists.add(list) && list.getValues().stream().anyMatch(this::isUnusedImage)) {
        survivors.add(new Survivor(Place.UNUSED_RESOURCES, 0));
      }
    }
  }

  /** Its content's, and then one for each appearance. */
  private List<Scene> scenesOf(COSDictionary page) {
    List<Scene> all = new ArrayList<>(List.of(scenes.page(page)));
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      Appearances.of(annotation)
          .forEach(form -> all.add(scenes.appearance(page, annotation, form)));
    }
    return all;
  }

  /** Labels, a watermark that a region only crosses, and what a nearby list has scrolled away. */
  private static int glyphsReaching(Area area, List<Scene> scenes) {
    int count = 0;
    for (Scene scene : scenes) {
      for (Glyph glyph : scene.glyphs()) {
        count += !glyph.isSpace() && area.overlaps(glyph.core()) ? 1 : 0;
      }
    }
    return count;
  }

  private boolean hasMatch(Scene offPage) {
    return !Matches.in(offPage, queries.offPageTargets(), progress).hits().isEmpty();
  }

  private void note(Scene scene, int page) {
    for (Painting painting : scene.paintings()) {
      if (drawn.add(painting.painter())
          && !painting
              .asides()
              .isClean(note -> !queries.offPage().find(note, progress).isEmpty())) {
        survivors.add(new Survivor(Place.CONTENT_NOTES, page));
      }
    }
    for (PlacedImage placed : scene.marks(PlacedImage.class)) {
      if (placed.name() != null) {
        drawn.add(placed.image());
      }
    }
  }

  /** No search can tell what one shows, so none may be there. */
  private boolean isUnusedImage(COSBase listed) {
    return Cos.resolve(listed) instanceof COSStream stream
        && Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE)
        && !drawn.contains(stream);
  }
}
