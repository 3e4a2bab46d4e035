package io.pdfworks.engine.edit;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.stamp.Stamper;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** One page on the {@link Desk}. */
public final class Leaf {
  private final int number;
  private final List<Bounds> whiteOuts = new ArrayList<>();
  private final COSDictionary source;
  private final COSDictionary dictionary;
  private final COSObject reference;
  private final List<@Nullable COSDictionary> annotations;
  private final COSDictionary forms = new COSDictionary();
  private final StringBuilder overlay = new StringBuilder();
  private final StringBuilder onTop = new StringBuilder();

  Leaf(int number, COSDictionary source, COSObject reference) {
    this.number = number;
    this.reference = reference;
    dictionary = (COSDictionary) Objects.requireNonNull(reference.getObject());
    this.source = source;
    annotations = copiesOfAnnotations();
  }

  /** In the input, from 1. */
  public int number() {
    return number;
  }

  /** It may be changed anywhere. */
  public COSDictionary dictionary() {
    return dictionary;
  }

  public COSObject reference() {
    return reference;
  }

  public PageFrame frame() {
    return PageFrame.of(dictionary);
  }

  /** Refuses a rectangle that misses the page. */
  public Upright upright(Bounds bounds, String param) {
    Regions.requireOnPage(bounds, dictionary, number, param);
    return Upright.of(bounds, frame());
  }

  /**
   * The copy of an annotation of the input. A preview has none for a link to another page.
   *
   * @param id its place among the dictionaries in the input page's /Annots, from 1
   */
  public Optional<COSDictionary> annotation(long id, String param) {
    return Optional.ofNullable(Ids.pick(annotations, id, "annotation", number, param));
  }

  /** The input's own that no edit has placed. The others are where the user wants them. */
  public List<COSDictionary> unmovedAnnotations() {
    List<COSDictionary> originals = Cos.dictionaries(source, COSName.ANNOTS);
    List<COSDictionary> unmoved = new ArrayList<>();
    for (int at = 0; at < originals.size(); at++) {
      COSDictionary copy = annotations.get(at);
      if (copy != null
          && Objects.equals(Box.of(copy, COSName.RECT), Box.of(originals.get(at), COSName.RECT))) {
        unmoved.add(copy);
      }
    }
    return unmoved;
  }

  /** What this run paints over, so that an edit that moves those words can say so. */
  public List<Bounds> whiteOuts() {
    return whiteOuts;
  }

  /** Puts an annotation over the others, and gives the reference to it. */
  public COSObject annotate(COSDictionary annotation) {
    COSObject added = new COSObject(annotation);
    annotation.setItem(COSName.P, reference);
    List<COSBase> all = Cos.items(dictionary.getItem(COSName.ANNOTS));
    all.add(added);
    Cos.setArray(dictionary, COSName.ANNOTS, all);
    return added;
  }

  /** Adds to the page's content, over what is there and what was drawn before. */
  public void draw(COSObject form, Matrix toPage) {
    place(form, toPage, overlay);
  }

  /** The same, and also over all that {@link #draw} adds later, such as flattened fields. */
  public void drawOnTop(Drawing drawing, Matrix toPage) {
    place(drawing.toForm().toObject(), toPage, onTop);
  }

  private void place(COSObject form, Matrix toPage, StringBuilder layer) {
    String name = "Edit" + forms.size();
    forms.setItem(name, form);
    layer.append("q ").append(Precise.spell(toPage.then(frame().toDisplay())));
    layer.append(" cm /").append(name).append(" Do Q\n");
  }

  void finish(Stamper stamper) {
    if (forms.size() > 0) {
      COSDictionary resources = new COSDictionary();
      resources.setItem(COSName.XOBJECT, forms);
      Drawing all = new Drawing(Size.of(dictionary), overlay.toString() + onTop, resources);
      stamper.over(dictionary, List.of(new Stamp(all.toForm().toObject(), Stamp.Kind.CONTENT)));
    }
  }

  /** Copying keeps their order, and leaves out only links to pages that are not copied. */
  private List<@Nullable COSDictionary> copiesOfAnnotations() {
    Deque<COSDictionary> copies = new ArrayDeque<>(Cos.dictionaries(dictionary, COSName.ANNOTS));
    List<@Nullable COSDictionary> matched = new ArrayList<>();
    for (COSDictionary original : Cos.dictionaries(source, COSName.ANNOTS)) {
      COSDictionary next = copies.peek();
      matched.add(next != null && wasLeftOut(original, next) ? null : copies.poll());
    }
    return matched;
  }

  private static boolean wasLeftOut(COSDictionary original, COSDictionary nextCopy) {
    return Cos.is(original, COSName.SUBTYPE, COSName.LINK)
        && !(Cos.is(nextCopy, COSName.SUBTYPE, COSName.LINK)
            && Objects.equals(Box.of(original, COSName.RECT), Box.of(nextCopy, COSName.RECT)));
  }
}
