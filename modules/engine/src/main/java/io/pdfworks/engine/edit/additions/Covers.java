package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.form.FieldAppearances;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Warnings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Fields and annotations lie over a page's content, and so may hide what a run adds to it. */
public final class Covers implements Task {
  enum Addition {
    SIGNATURE,
    WHITE_OUT,
    OTHER
  }

  private record Watched(Leaf leaf, Bounds box, Addition addition) {
    /** Neighbours that only touch do not count. */
    boolean meets(Bounds other) {
      return box.intersection(other).size() > Math.min(box.size(), other.size()) / 4;
    }
  }

  private final Desk desk;
  private final List<Watched> watched = new ArrayList<>();
  private final Set<String> overAdditions = new LinkedHashSet<>();
  private final Set<String> overWhiteOut = new LinkedHashSet<>();

  private Covers(Desk desk) {
    this.desk = desk;
  }

  public static Covers of(Desk desk) {
    return desk.task(Covers.class, Covers::new);
  }

  void watch(Overlay place, Addition addition) {
    watched.add(new Watched(place.leaf(), place.inUserSpace(), addition));
  }

  /**
   * Lets signatures show through empty fields, and warns of all else that is in the way. Call it
   * once the pages have the fields and annotations that they will be saved with.
   */
  public void settle() {
    Map<COSDictionary, Widget> widgets =
        watched.isEmpty() ? Map.of() : FieldAppearances.widgets(desk);
    forEachCover(
        widgets,
        (place, cover) -> {
          if (place.addition == Addition.SIGNATURE) {
            cover.makeWayForSignature(desk);
          }
        });
    forEachCover(
        widgets,
        (place, cover) -> {
          if (place.addition == Addition.WHITE_OUT
              && (cover.showsSomething() || cover.isOpaque())) {
            overWhiteOut.add(cover.name(place.leaf));
          } else if (cover.isOpaque()) {
            overAdditions.add(cover.name(place.leaf));
          }
        });
    warn(
        overAdditions,
        "What was added is hidden under ",
        "Move it, fill the field instead, or flatten as you save, which puts it on top.");
    warn(
        overWhiteOut,
        "White-out does not cover ",
        "Clear the field or delete the annotation, or flatten as you save, which puts it on top.");
  }

  private void forEachCover(Map<COSDictionary, Widget> widgets, BiConsumer<Watched, Cover> action) {
    for (Watched place : watched) {
      for (COSDictionary entry : Cos.dictionaries(place.leaf.dictionary(), COSName.ANNOTS)) {
        desk.supplies().progress().checkpoint();
        Annotation annotation = new Annotation(entry);
        if (!annotation.hasFlag(Annotation.HIDDEN | Annotation.NO_VIEW)
            && place.meets(annotation.seen(place.leaf.frame()))) {
          action.accept(place, new Cover(annotation, widgets.get(entry)));
        }
      }
    }
  }

  private void warn(Set<String> covers, String harm, String remedy) {
    if (!covers.isEmpty()) {
      desk.supplies()
          .warnings()
          .add(Warnings.Code.CONTENT_HIDDEN, harm + Warnings.some(covers) + ". " + remedy);
    }
  }
}
