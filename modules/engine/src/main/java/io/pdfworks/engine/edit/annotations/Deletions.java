package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.scrub.Scrubber;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;

/** Removes a run's deleted annotations together, since that takes a walk through the whole file. */
final class Deletions implements Task {
  static final EditType TYPE =
      new EditType(
          "delete-annotation",
          "Removes an annotation of the file, with its pop-up and its replies.",
          List.of(Regions.PAGE, Ids.ID),
          (given, param) ->
              Existing.edit(
                  given,
                  param,
                  (desk, _, annotation) ->
                      desk.task(Deletions.class, Deletions::new)
                          .gone
                          .add(annotation.dictionary())));

  private final Desk desk;
  private final Set<COSDictionary> gone = new LinkedHashSet<>();

  private Deletions(Desk desk) {
    this.desk = desk;
  }

  @Override
  public void finish() {
    Scrubber.removeAnnotations(desk.file(), gone, desk.supplies().progress());
  }
}
