package io.pdfworks.engine.stamp;

import io.pdfworks.engine.write.LazyObject;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Gives pages copies of their resources with forms added, so that other pages see no change. Some
 * files list the images of all their pages in one dictionary; a copy of that for every page would
 * grow with the square of the pages, so a copy of a long list serves as many pages as it is long.
 */
final class PageResources {
  private static final String PREFIX = "PWStamp";

  /** A dictionary with more entries is written once and referred to. */
  private static final int MOST_ENTRIES_TO_REPEAT = 16;

  private final COSDictionary none = new COSDictionary();
  private final Map<COSDictionary, XObjects> latestCopies = new HashMap<>();
  private final Map<COSDictionary, COSObject> madeIndirect = new HashMap<>();

  /** Gives the names by which the page now knows the forms. */
  List<String> add(COSDictionary page, List<COSObject> forms) {
    COSDictionary own = Objects.requireNonNullElse(page.getCOSDictionary(COSName.RESOURCES), none);
    COSDictionary listed = Objects.requireNonNullElse(own.getCOSDictionary(COSName.XOBJECT), none);
    XObjects copy = latestCopies.get(listed);
    if (copy == null || !copy.hasRoomFor(forms)) {
      copy = new XObjects(listed);
      latestCopies.put(listed, copy);
    }
    COSObject xObjects = copy.reference;
    page.setItem(COSName.RESOURCES, new LazyObject(() -> copyOf(own, xObjects)));
    return forms.stream().map(copy::nameOf).toList();
  }

  private COSDictionary copyOf(COSDictionary own, COSObject xObjects) {
    COSDictionary copy = new COSDictionary();
    for (Map.Entry<COSName, COSBase> entry : own.entrySet()) {
      COSBase value = entry.getValue();
      if (value instanceof COSDictionary list && list.size() > MOST_ENTRIES_TO_REPEAT) {
        value = madeIndirect.computeIfAbsent(list, COSObject::new);
      }
      copy.setItem(entry.getKey(), value);
    }
    copy.setItem(COSName.XOBJECT, xObjects);
    return copy;
  }

  private static final class XObjects {
    private final COSDictionary original;
    private final Map<COSObject, String> added = new LinkedHashMap<>(2);
    private final COSObject reference = new LazyObject(this::toDictionary);
    private int nextNumber;

    XObjects(COSDictionary original) {
      this.original = original;
    }

    boolean hasRoomFor(List<COSObject> forms) {
      return added.size() < original.size() || added.keySet().containsAll(forms);
    }

    String nameOf(COSObject form) {
      return added.computeIfAbsent(form, _ -> freeName());
    }

    /** A file that was stamped before has taken the first names. */
    private String freeName() {
      while (original.containsKey(PREFIX + nextNumber)) {
        nextNumber++;
      }
      return PREFIX + nextNumber++;
    }

    private COSDictionary toDictionary() {
      COSDictionary all = new COSDictionary(original);
      added.forEach((form, name) -> all.setItem(name, form));
      return all;
    }
  }
}
