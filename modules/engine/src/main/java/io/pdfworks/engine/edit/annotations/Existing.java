package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.Ids;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.options.Options;
import org.apache.pdfbox.cos.COSDictionary;

/** Finds the annotation of the input that an edit names. */
final class Existing {
  private Existing() {}

  /** The action is skipped for what a preview leaves out. */
  static Edit edit(Options given, String param, Action action) {
    return desk ->
        desk.pageOf(given, param)
            .ifPresent(leaf ->
                leaf.annotation(given.get(Ids.ID), param)
                    .ifPresent(found -> action.apply(desk, leaf, listed(found, param))));
  }

  interface Action {
    void apply(Desk desk, Leaf leaf, Annotation annotation);
  }

  private static Annotation listed(COSDictionary found, String param) {
    Annotation annotation = new Annotation(found);
    if (annotation.is("Widget") || annotation.is("Popup")) {
      throw Options.invalid(
          param + "." + Ids.ID.name(),
          "is that of "
              + (annotation.is("Widget") ? "a form field" : "another annotation's pop-up")
              + ". Run the tool with “list” to see the ids of the annotations.");
    }
    return annotation;
  }
}
