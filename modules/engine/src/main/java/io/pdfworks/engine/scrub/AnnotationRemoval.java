package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Removes annotations with all that depends on them, and leaves no path to any. */
final class AnnotationRemoval {
  private static final COSName IN_REPLY_TO = Cos.name("IRT");
  private static final List<COSName> TEXTS = List.of(COSName.CONTENTS, COSName.RC);

  private AnnotationRemoval() {}

  /** Gives the texts and values that they held. */
  static List<String> apply(
      Snapshot file, Collection<COSDictionary> annotations, Progress progress) {
    if (annotations.isEmpty()) {
      return List.of();
    }
    List<Part> parts = Inventory.of(file, progress);
    Set<COSDictionary> gone = withDependents(parts, annotations);
    Widgets widgets = new Widgets(parts);
    List<COSBase> held = new ArrayList<>();
    for (Part part : parts) {
      COSDictionary annotation = part.dictionary();
      if (part.isAnnotation() && gone.contains(annotation)) {
        progress.checkpoint();
        TEXTS.forEach(key -> held.addAll(Cos.items(annotation.getItem(key))));
        if (part.place() == Place.FIELDS) {
          held.addAll(widgets.empty(annotation));
          widgets.addChildless(annotation, gone);
        }
      }
    }
    new Tags(file, progress).addThoseOf(gone);
    Severance.apply(parts, gone, progress);
    return held.stream()
        .filter(value -> !(Cos.resolve(value) instanceof COSName))
        .map(RichText::shown)
        .filter(text -> !text.isEmpty())
        .distinct()
        .toList();
  }

  /** Pop-ups and replies, and theirs in turn. */
  private static Set<COSDictionary> withDependents(
      List<Part> parts, Collection<COSDictionary> annotations) {
    Map<COSDictionary, List<COSDictionary>> dependents = new HashMap<>();
    for (Part part : parts) {
      COSName link = part.text(COSName.SUBTYPE).equals("Popup") ? COSName.PARENT : IN_REPLY_TO;
      for (COSDictionary owner : Cos.dictionaries(part.dictionary(), link)) {
        dependents.computeIfAbsent(owner, _ -> new ArrayList<>()).add(part.dictionary());
      }
    }
    Set<COSDictionary> gone = new HashSet<>();
    for (Deque<COSDictionary> pending = new ArrayDeque<>(annotations); !pending.isEmpty(); ) {
      COSDictionary next = pending.remove();
      if (gone.add(next)) {
        pending.addAll(Cos.dictionaries(next, COSName.POPUP));
        pending.addAll(dependents.getOrDefault(next, List.of()));
      }
    }
    return gone;
  }
}
