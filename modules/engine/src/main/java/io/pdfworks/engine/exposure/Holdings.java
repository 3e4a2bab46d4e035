package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.redact.marking.Stretch;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** What one revision of a file says and shows. */
final class Holdings {
  private static final List<COSName> PROPERTIES =
      List.of(COSName.TITLE, COSName.AUTHOR, COSName.SUBJECT, COSName.KEYWORDS);

  /** A path with fewer is a rule or a frame. */
  private static final int FEWEST_SEGMENTS = 12;

  private static final long MIXER = 0x9e3779b97f4a7c15L;

  /**
   * A line of text, an image or a drawing.
   *
   * @param key equal for two that hold the same; of text, its letters
   * @param text empty unless it is text
   */
  record Item(String key, Bounds place, String text) {}

  private final Document document;
  private final Scenes scenes;
  private final Progress progress;
  private final List<Long> prints = new ArrayList<>();

  Holdings(Document document, Fonts fonts, Progress progress) {
    this.document = document;
    this.progress = progress;
    scenes = new Scenes(document.catalog(), fonts, progress);
  }

  /** The text that stands outside the pages' content. */
  List<String> notes() {
    List<@Nullable COSBase> values = new ArrayList<>();
    COSDictionary info = Cos.child(document.file().trailer(), COSName.INFO);
    PROPERTIES.forEach(key -> values.add(info.getItem(key)));
    for (COSDictionary page : document.pages()) {
      progress.checkpoint();
      Cos.dictionaries(page, COSName.ANNOTS)
          .forEach(each -> values.add(each.getItem(COSName.CONTENTS)));
    }
    document.form().terminals().forEach(field -> values.add(field.getItem(COSName.V)));
    document
        .outline()
        .all()
        .forEach(bookmark -> values.add(bookmark.item().getItem(COSName.TITLE)));
    for (COSBase attachment : document.nameTree(COSName.EMBEDDED_FILES).values()) {
      if (Cos.resolve(attachment) instanceof COSDictionary file) {
        values.add(file.getDictionaryObject(COSName.UF, COSName.F));
      }
    }
    List<String> notes = new ArrayList<>();
    for (COSBase value : values) {
      if (Cos.resolve(value) instanceof COSString string) {
        notes.add(Text.of(string));
      }
    }
    return notes;
  }

  /**
   * For each page, a number made of where in the file its content, forms and images lie. A page
   * with the same number in another revision need not be read.
   */
  List<Long> prints() {
    Map<COSDictionary, Long> known = new HashMap<>();
    for (COSDictionary page : document.pages().subList(prints.size(), document.pages().size())) {
      long print = known.computeIfAbsent(objectsOf(page), this::printOfAllIn);
      for (COSDictionary content : Cos.dictionaries(page, COSName.CONTENTS)) {
        print = mixed(print, content);
      }
      prints.add(print);
    }
    return prints;
  }

  List<Item> items(int index) {
    Scene scene = scenes.page(document.pages().get(index));
    List<Item> items = new ArrayList<>();
    for (Stretch line : Stretch.of(scene.glyphs())) {
      String text = Letters.said(line, scene.glyphs());
      String letters = Letters.of(text);
      if (!letters.isEmpty()) {
        items.add(new Item(letters, line.onPage(), text));
      }
    }
    for (Mark mark : scene.marks()) {
      progress.checkpoint();
      if (mark instanceof PlacedImage placed) {
        byte[] data = Filters.rawBytes(placed.image());
        items.add(
            new Item("image " + data.length + " " + Arrays.hashCode(data), mark.bounds(), ""));
      } else if (mark instanceof Shape shape
          && shape.contour().segments().size() >= FEWEST_SEGMENTS) {
        Bounds place = mark.bounds();
        items.add(new Item("path " + (int) place.width() + " " + (int) place.height(), place, ""));
      }
    }
    return items;
  }

  private long printOfAllIn(COSDictionary objects) {
    long print = 0;
    Set<COSDictionary> seen = new HashSet<>();
    Deque<COSDictionary> pending = new ArrayDeque<>(List.of(objects));
    while (!pending.isEmpty()) {
      progress.checkpoint();
      for (COSBase value : pending.remove().getValues()) {
        if (Cos.resolve(value) instanceof COSStream object && seen.add(object)) {
          print = mixed(print, object);
          pending.add(objectsOf(object));
        }
      }
    }
    return print;
  }

  private static COSDictionary objectsOf(COSDictionary painter) {
    return Cos.child(Cos.child(painter, COSName.RESOURCES), COSName.XOBJECT);
  }

  private static long mixed(long print, COSDictionary stream) {
    return (print + (stream instanceof SourceStream source ? source.extent().start() : 1)) * MIXER;
  }
}
