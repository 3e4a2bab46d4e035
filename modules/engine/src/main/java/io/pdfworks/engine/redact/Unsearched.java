package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.marking.Blindness;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;

/** The pages of which a search cannot see everything. */
public final class Unsearched {
  final List<Integer> pictures = new ArrayList<>();
  final List<Integer> unreadable = new ArrayList<>();

  void weigh(int page, Scene scene, PageFrame frame) {
    switch (Blindness.of(scene, frame)) {
      case PICTURE -> pictures.add(page);
      case UNREADABLE_TEXT -> unreadable.add(page);
      case NONE -> {}
    }
  }

  boolean isEmpty() {
    return pictures.isEmpty() && unreadable.isEmpty();
  }

  /** Empty if there are none. */
  String explanation() {
    if (isEmpty()) {
      return "";
    }
    List<String> parts = new ArrayList<>();
    if (!pictures.isEmpty()) {
      parts.add(
          PageLists.named(pictures) + (pictures.size() == 1 ? " is a picture" : " are pictures"));
    }
    if (!unreadable.isEmpty()) {
      parts.add("text on " + PageLists.named(unreadable) + " has no usable encoding");
    }
    return "A search cannot see everything: "
        + String.join(", and ", parts)
        + ". Mark regions there by hand, or run OCR first.";
  }

  void warn(Warnings warnings) {
    if (!isEmpty()) {
      warnings.add(Warnings.Code.PAGES_NOT_SEARCHED, explanation());
    }
  }
}
