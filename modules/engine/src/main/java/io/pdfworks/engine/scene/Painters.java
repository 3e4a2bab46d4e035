package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.ResourceUse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/** Finds all content in a file, whether or not a page draws it. */
public final class Painters {
  /**
   * @param content a stream, or a page or a template with /Contents
   * @param owner whose resources it may use: the font, for a glyph of a Type 3 font
   */
  public record Painter(COSDictionary content, COSDictionary owner) {}

  private Painters() {}

  /** Always in the same order. */
  public static List<Painter> reachedFrom(COSDictionary catalog, Progress progress) {
    List<Painter> painters = new ArrayList<>();
    Set<COSBase> seen = new HashSet<>();
    Deque<COSBase> pending = new ArrayDeque<>(List.of(catalog));
    Consumer<COSBase> follow =
        member -> {
          COSBase value = Cos.resolve(member);
          boolean leadsOn = value instanceof COSDictionary || value instanceof COSArray;
          if (value != null && leadsOn && (!(member instanceof COSObject) || seen.add(value))) {
            pending.add(value);
          }
        };
    while (!pending.isEmpty()) {
      progress.checkpoint();
      COSBase next = pending.remove();
      if (next instanceof COSDictionary dictionary) {
        add(dictionary, painters);
        dictionary.getValues().forEach(follow);
      } else if (next instanceof COSArray array) {
        array.forEach(follow);
      }
    }
    return painters;
  }

  private static void add(COSDictionary owner, List<Painter> painters) {
    if (owner instanceof COSStream || owner.containsKey(COSName.CHAR_PROCS)) {
      for (COSDictionary content : ResourceUse.contentOf(owner)) {
        if (content instanceof COSStream
            && !Cos.is(content, COSName.SUBTYPE, COSName.IMAGE)
            && !content.containsKey(COSName.SHADING_TYPE)) {
          painters.add(new Painter(content, owner));
        }
      }
    } else if (!Cos.dictionaries(owner, COSName.CONTENTS).isEmpty()) {
      painters.add(new Painter(owner, owner));
    }
  }
}
