package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.redact.marking.Annotations;
import io.pdfworks.engine.redact.marking.Matches;
import io.pdfworks.engine.redact.marking.Queries;
import io.pdfworks.engine.run.Progress;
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
    PageCheck check = new PageCheck(noted(scenes.page(page), number), expected, budget);
    Place fault = check.fault();
    if (fault != null) {
      survivors.add(new Survivor(fault, number));
    }
    if (!Annotations.under(expected.targets().regions(), page).isEmpty()) {
      survivors.add(new Survivor(Place.ANNOTATIONS, number));
    }
    return new SecondOpinion.Allowance(
        check.excusedMatches() + appearances(page, number, expected),
        probed.stream().map(check::glyphsReaching).toList());
  }

  /** Call this after all pages. */
  void theRest() {
    List<Painters.Painter> painters = Painters.reachedFrom(output.catalog(), progress);
    List<Painters.Painter> unplaced =
        painters.stream().filter(each -> !drawn.contains(each.content())).toList();
    for (Painters.Painter painter : unplaced) {
      Scene scene = noted(scenes.unplaced(painter), 0);
      if (!Matches.in(scene, queries.inUnplacedContent(), progress).hits().isEmpty()) {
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

  /** Gives the number of matches that the user spared in them. */
  private int appearances(COSDictionary page, int number, Expectation expected) {
    int spared = 0;
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      for (COSStream form : Appearances.of(annotation)) {
        Scene scene = noted(scenes.appearance(page, annotation, form), number);
        Matches matches = Matches.in(scene, queries.inAppearances(expected.targets()), progress);
        spared += matches.spared();
        if (!matches.hits().isEmpty()) {
          survivors.add(new Survivor(Place.ANNOTATIONS, number));
        }
      }
    }
    return spared;
  }

  private Scene noted(Scene scene, int page) {
    for (Painting painting : scene.paintings()) {
      if (drawn.add(painting.painter())
          && !painting
              .asides()
              .isClean(note -> !queries.everywhere().find(note, progress).isEmpty())) {
        survivors.add(new Survivor(Place.CONTENT_NOTES, page));
      }
    }
    for (PlacedImage placed : scene.marks(PlacedImage.class)) {
      if (placed.name() != null) {
        drawn.add(placed.image());
      }
    }
    return scene;
  }

  /** No search can tell what one shows, so none may be there. */
  private boolean isUnusedImage(COSBase listed) {
    return Cos.resolve(listed) instanceof COSStream stream
        && Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE)
        && !drawn.contains(stream);
  }
}
