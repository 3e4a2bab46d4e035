package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Which optional content is off when a file is opened. */
public final class Layers {
  private static final int DEEPEST_EXPRESSION = 8;
  private static final int MOST_OPERANDS = 6;

  private final Set<COSDictionary> off = new HashSet<>();

  public Layers(COSDictionary catalog) {
    COSDictionary properties = Cos.child(catalog, COSName.OCPROPERTIES);
    COSDictionary view = Cos.child(properties, COSName.D);
    if (Cos.is(view, COSName.BASE_STATE, COSName.OFF)) {
      off.addAll(Cos.dictionaries(properties, COSName.OCGS));
      Cos.dictionaries(view, COSName.ON).forEach(off::remove);
    }
    off.addAll(Cos.dictionaries(view, COSName.OFF));
  }

  /** The value is a group, or a dictionary of membership in groups. */
  public boolean hides(@Nullable COSBase value) {
    if (!(Cos.resolve(value) instanceof COSDictionary layer)) {
      return false;
    }
    if (layer.getDictionaryObject(COSName.VE) instanceof COSArray expression) {
      return !holds(expression, 0);
    }
    List<COSDictionary> groups = Cos.dictionaries(layer, COSName.OCGS);
    if (groups.isEmpty()) {
      return off.contains(layer);
    }
    long hidden = groups.stream().filter(off::contains).count();
    return switch (Text.of(layer.getItem(COSName.P))) {
      case "AllOn" -> hidden > 0;
      case "AnyOff" -> hidden == 0;
      case "AllOff" -> hidden < groups.size();
      default -> hidden == groups.size();
    };
  }

  private boolean holds(@Nullable COSBase value, int depth) {
    if (!(Cos.resolve(value) instanceof COSArray expression)) {
      return !off.contains(Cos.resolve(value));
    }
    int operands = expression.size() - 1;
    // An expression may hold itself, so below the top it is followed only while it is small.
    if (operands < 1 || depth > DEEPEST_EXPRESSION || (depth > 0 && operands > MOST_OPERANDS)) {
      return true;
    }
    int held = 0;
    for (int at = 1; at <= operands; at++) {
      held += holds(expression.get(at), depth + 1) ? 1 : 0;
    }
    return switch (Text.of(expression.get(0))) {
      case "Not" -> held == 0;
      case "And" -> held == operands;
      default -> held > 0;
    };
  }
}
