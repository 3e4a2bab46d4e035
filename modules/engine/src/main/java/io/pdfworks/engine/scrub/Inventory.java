package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** Every dictionary and stream that a file leads to, each once and always in the same order. */
public final class Inventory {
  private record Lead(Part owner, COSName key) {}

  private final Map<COSDictionary, Part> parts = new LinkedHashMap<>();
  private final Map<COSDictionary, Integer> pageNumbers = new HashMap<>();
  private final Deque<Part> pending = new ArrayDeque<>();
  private final List<Lead> privateLeads = new ArrayList<>();
  private final Progress progress;

  private Inventory(
      COSDictionary catalog, COSDictionary info, List<COSDictionary> pages, Progress progress) {
    this.progress = progress;
    for (int number = 1; number <= pages.size(); number++) {
      pageNumbers.putIfAbsent(pages.get(number - 1), number);
      for (COSDictionary annotation : Cos.dictionaries(pages.get(number - 1), COSName.ANNOTS)) {
        pageNumbers.putIfAbsent(annotation, number);
      }
    }
    add(new Part(catalog, catalog, Role.PLAIN, Place.OTHER_STRINGS, 0));
    add(new Part(info, info, Role.INFO, Place.METADATA, 0));
    walk();
    // Private data may lead to pages and fonts, so only what is left over counts as private.
    privateLeads.forEach(lead -> follow(lead.owner(), lead.key(), true));
    walk();
  }

  public static List<Part> of(Snapshot file, Progress progress) {
    COSDictionary info = new COSDictionary();
    for (Node node : file.nodes()) {
      if (node.role().equals(COSName.INFO) && node.getObject() instanceof COSDictionary found) {
        info = found;
        break;
      }
    }
    return List.copyOf(new Inventory(file.catalog(), info, file.pages(), progress).parts.values());
  }

  static List<Part> of(Document file, Progress progress) {
    COSDictionary info = Cos.child(file.file().trailer(), COSName.INFO);
    return List.copyOf(new Inventory(file.catalog(), info, file.pages(), progress).parts.values());
  }

  private void walk() {
    while (!pending.isEmpty()) {
      progress.checkpoint();
      Part part = pending.remove();
      part.dictionary()
          .forEach((key, value) -> {
            if (!(value instanceof COSObject
                || value instanceof COSDictionary
                || value instanceof COSArray)) {
              return;
            }
            if (part.role() != Role.PRIVATE && Vocabulary.isPrivate(part, Text.keyOfName(key))) {
              privateLeads.add(new Lead(part, key));
            } else {
              follow(part, key, part.role() == Role.PRIVATE);
            }
          });
    }
  }

  private void follow(Part owner, COSName key, boolean isPrivate) {
    COSBase value = owner.dictionary().getItem(key);
    meet(value, owner, key, isPrivate, false);
    for (COSArray array : Nesting.arraysIn(value)) {
      boolean isColorSpace = Vocabulary.holdsColorData(array);
      array.forEach(item -> meet(item, owner, key, isPrivate, isColorSpace));
    }
  }

  private void meet(
      @Nullable COSBase value, Part owner, COSName name, boolean isPrivate, boolean inColorSpace) {
    if (value == null || !(Cos.resolve(value) instanceof COSDictionary member)) {
      return;
    }
    Part known = parts.get(member);
    if (known != null && (known.role() != Role.OPAQUE_STREAM || isPrivate)) {
      return;
    }
    String key = Text.keyOfName(name);
    Role role = isPrivate ? Role.PRIVATE : Role.of(member, owner, key, inColorSpace);
    if (known == null || role != known.role()) {
      boolean isShared = Cos.is(member, COSName.TYPE, COSName.PAGES) || role == Role.RESOURCE_LIST;
      int page = pageNumbers.getOrDefault(member, isShared ? 0 : owner.page());
      add(
          new Part(
              member,
              value,
              role,
              isPrivate ? Place.OTHER_STRINGS : placeOf(member, owner, key, role),
              page));
    }
  }

  private void add(Part part) {
    parts.put(part.dictionary(), part);
    pending.add(part);
  }

  private static Place placeOf(COSDictionary member, Part owner, String key, Role role) {
    if (role == Role.XMP_STREAM) {
      return Place.XMP;
    }
    String subtype = Text.of(member.getItem(COSName.SUBTYPE));
    if (subtype.equals("Widget") || member.containsKey(COSName.FT)) {
      return Place.FIELDS;
    }
    if (Part.isAnnotation(member)) {
      return subtype.equals("Link") ? Place.LINKS : Place.ANNOTATIONS;
    }
    if (Cos.is(member, COSName.TYPE, COSName.PAGE) || role == Role.RESOURCES) {
      return Place.OTHER_STRINGS;
    }
    boolean isTag =
        member.getDictionaryObject(COSName.S) instanceof COSName
            && Cos.child(member, COSName.P).containsKey(COSName.K);
    return switch (key) {
      case "AcroForm" -> Place.FIELDS;
      case "Outlines" -> Place.BOOKMARKS;
      case "StructTreeRoot" -> Place.TAGS;
      case "Dests" -> Place.DESTINATIONS;
      case "PageLabels" -> Place.PAGE_LABELS;
      default -> isTag ? Place.TAGS : owner.place();
    };
  }
}
