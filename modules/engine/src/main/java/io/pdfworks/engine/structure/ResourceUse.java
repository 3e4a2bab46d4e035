package io.pdfworks.engine.structure;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.SourceObject;
import io.pdfworks.engine.read.Sourced;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the resources that content really uses. Many producers give all pages one resource
 * dictionary, through which a kept page would bring along the images and forms of every other.
 */
public final class ResourceUse {
  public static final List<COSName> CATEGORIES =
      List.of(
          COSName.XOBJECT,
          COSName.FONT,
          COSName.EXT_G_STATE,
          COSName.PATTERN,
          COSName.SHADING,
          COSName.COLORSPACE,
          COSName.PROPERTIES);

  /** These apply without being named. */
  public static final List<COSName> DEFAULT_COLOR_SPACES =
      List.of(COSName.DEFAULT_GRAY, COSName.DEFAULT_RGB, COSName.DEFAULT_CMYK);

  private final Map<SourceObject, Optional<UsedNames>> scanned = new HashMap<>();

  ResourceUse() {}

  /** The content streams of a page, a form, a tiling pattern or a Type 3 font; else empty. */
  public static List<COSDictionary> contentOf(COSDictionary painter) {
    if (painter instanceof COSStream) {
      boolean paints =
          Cos.is(painter, COSName.SUBTYPE, COSName.FORM) || painter.containsKey(COSName.BBOX);
      return paints ? List.of(painter) : List.of();
    }
    List<COSDictionary> content = Cos.dictionaries(painter, COSName.CONTENTS);
    COSDictionary glyphs = Cos.child(painter, COSName.CHAR_PROCS);
    glyphs.keySet().forEach(glyph -> content.addAll(Cos.dictionaries(glyphs, glyph)));
    return content;
  }

  /** The painter's resources without those it does not use; null if its content cannot be read. */
  public @Nullable COSDictionary usedBy(COSDictionary painter) {
    COSDictionary resources = Cos.child(painter, COSName.RESOURCES);
    COSDictionary used = new COSDictionary(resources);
    CATEGORIES.forEach(used::removeItem);
    DEFAULT_COLOR_SPACES.forEach(name -> take(resources, COSName.COLORSPACE, name, used));
    Deque<COSDictionary> pending = new ArrayDeque<>();
    pending.add(painter);
    pending.addAll(appearancesWithoutResources(painter));
    Set<COSDictionary> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      COSDictionary next = pending.remove();
      if (!seen.add(next)) {
        continue;
      }
      // What a nested painter does not find among its own resources, viewers look for further out.
      COSDictionary own =
          next.equals(painter) ? new COSDictionary() : Cos.child(next, COSName.RESOURCES);
      for (COSDictionary content : contentOf(next)) {
        UsedNames names = namesIn(content);
        if (names == null) {
          return null;
        }
        for (COSName category : CATEGORIES) {
          COSDictionary shadowing = Cos.child(own, category);
          for (COSName name : names.of(category)) {
            COSBase found =
                shadowing.containsKey(name)
                    ? shadowing.getDictionaryObject(name)
                    : take(resources, category, name, used);
            if (found instanceof COSDictionary resource) {
              pending.add(resource);
              pending.addAll(Cos.dictionaries(Cos.child(resource, COSName.SMASK), COSName.G));
            }
          }
        }
      }
    }
    return used;
  }

  /** Viewers let these draw with their page's resources. */
  private static List<COSDictionary> appearancesWithoutResources(COSDictionary page) {
    List<COSDictionary> appearances = new ArrayList<>();
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      COSDictionary normal = Cos.child(Cos.child(annotation, COSName.AP), COSName.N);
      if (normal instanceof COSStream) {
        appearances.add(normal);
      } else {
        normal.keySet().forEach(state -> appearances.addAll(Cos.dictionaries(normal, state)));
      }
    }
    appearances.removeIf(appearance -> appearance.containsKey(COSName.RESOURCES));
    return appearances;
  }

  /** Copies one resource over, and gives it if it is new. */
  private static @Nullable COSBase take(
      COSDictionary resources, COSName category, COSName name, COSDictionary used) {
    COSDictionary available = resources.getCOSDictionary(category);
    COSBase resource = available == null ? null : available.getItem(name);
    if (resource == null || Cos.child(used, category).containsKey(name)) {
      return null;
    }
    COSDictionary taken = Cos.child(used, category);
    taken.setItem(name, resource);
    used.setItem(category, taken);
    return Cos.resolve(resource);
  }

  private @Nullable UsedNames namesIn(COSDictionary content) {
    if (!(content instanceof COSStream stream)) {
      return new UsedNames();
    }
    SourceObject origin = Sourced.originOf(stream);
    return origin == null
        ? UsedNames.in(stream)
        : scanned
            .computeIfAbsent(origin, _ -> Optional.ofNullable(UsedNames.in(stream)))
            .orElse(null);
  }
}
