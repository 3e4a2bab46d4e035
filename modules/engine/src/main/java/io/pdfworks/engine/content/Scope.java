package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Cos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The resources of one painter. What it lacks, viewers look for in those that it is drawn by. */
public final class Scope {
  private static final List<COSName> BUILT_IN_SPACES =
      List.of(COSName.DEVICEGRAY, COSName.DEVICERGB, COSName.DEVICECMYK, COSName.PATTERN);

  private static final Listener NOBODY = new Listener() {};

  private final COSDictionary resources;
  private final @Nullable Scope outer;
  private boolean borrows;

  public Scope(COSDictionary painter, @Nullable Scope outer) {
    resources = Cos.child(painter, COSName.RESOURCES);
    this.outer = outer;
  }

  public @Nullable COSBase find(COSName category, @Nullable COSName name) {
    return find(category, name, NOBODY);
  }

  /** The list, such as a page's /Font, in which the name is found. */
  public @Nullable COSDictionary listOf(COSName category, COSName name) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      COSDictionary named = scope.resources.getCOSDictionary(category);
      if (named != null && named.containsKey(name)) {
        return named;
      }
    }
    return null;
  }

  /** A name that finds an entry which passes the test. The test sees references unresolved. */
  public @Nullable COSName nameOf(COSName category, Predicate<COSBase> test) {
    for (COSDictionary each : allResources()) {
      COSDictionary list = Cos.child(each, category);
      for (Map.Entry<COSName, COSBase> entry : list.entrySet()) {
        if (test.test(entry.getValue()) && list.equals(listOf(category, entry.getKey()))) {
          return entry.getKey();
        }
      }
    }
    return null;
  }

  /** The current operation's inline image as an image object, with its colour space looked up. */
  public COSStream inlineImage(Operations op) {
    return inlineImage(op, NOBODY);
  }

  COSStream inlineImage(Operations op, Listener listener) {
    COSStream image = Objects.requireNonNull(op.inlineImage()).toStream();
    COSBase space = image.getItem(COSName.COLORSPACE);
    COSBase named = colorSpace(space, listener);
    if (named != null) {
      image.setItem(COSName.COLORSPACE, named);
    } else if (space instanceof COSArray indexed && indexed.size() > 1) {
      COSBase base = indexed.get(1);
      indexed.set(1, Objects.requireNonNullElse(colorSpace(base, listener), base));
    }
    return image;
  }

  @Nullable COSBase colorSpace(@Nullable COSBase name, Listener listener) {
    return name instanceof COSName key && !BUILT_IN_SPACES.contains(key)
        ? find(COSName.COLORSPACE, key, listener)
        : null;
  }

  @Nullable COSBase find(COSName category, @Nullable COSName name, Listener listener) {
    for (Scope scope = this; scope != null && name != null; scope = scope.outer) {
      COSDictionary named = scope.resources.getCOSDictionary(category);
      if (named != null && named.containsKey(name)) {
        listener.uses(named, name);
        return named.getDictionaryObject(name);
      }
      scope.borrows = true;
    }
    return null;
  }

  /** Whether what it draws depends on who draws it. */
  boolean borrows() {
    return borrows;
  }

  List<COSDictionary> allResources() {
    List<COSDictionary> all = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.outer) {
      all.add(scope.resources);
    }
    return all;
  }
}
