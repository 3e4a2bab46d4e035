package io.pdfworks.engine.stamp;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.layout.PageForm;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The first page of another file, to be drawn on an output's pages. */
public final class Artwork {
  private final Document document;

  public Artwork(Document document) {
    this.document = document;
  }

  /** The page as it is displayed, without what only the file's other pages use. */
  public Drawing drawing(Warnings warnings) {
    COSDictionary page = document.pages().get(0);
    if (Cos.dictionaries(page, COSName.ANNOTS).stream()
        .anyMatch(annotation -> annotation.containsKey(COSName.AP))) {
      warnings.add(
          Warnings.Code.ANNOTATIONS_DROPPED,
          "The comments and fields on the first page of "
              + document.quotedName()
              + " are no part of the stamp. Flatten that file first to include them.");
    }
    PageForm form = PageForm.of(pruned(page));
    return Drawing.of(form.reference(), new Size(form.width(), form.height()));
  }

  /** The output, made ready to hold this file's objects. */
  public Output admitTo(Output output) {
    addLayers(output.catalog());
    Output edited =
        output.edited((file, dictionary) ->
            file.equals(document.file().input()) && dictionary instanceof COSStream
                ? untagged(pruned(dictionary))
                : dictionary);
    return new Output(
        output.catalog(),
        output.info(),
        edited.overlay(),
        output.pages(),
        Math.max(output.version(), document.file().version()),
        output.packsObjects(),
        output.lineage());
  }

  private COSDictionary pruned(COSDictionary painter) {
    boolean mayShare = document.pages().size() > 1 && painter.containsKey(COSName.RESOURCES);
    COSDictionary used = mayShare ? document.resourceUse().usedBy(painter) : null;
    if (used == null) {
      return painter;
    }
    COSDictionary copy = Sourced.copyOf(painter);
    copy.setItem(COSName.RESOURCES, used);
    return copy;
  }

  /** Its parent keys would lead to the output's tags. */
  private static COSDictionary untagged(COSDictionary stream) {
    COSDictionary copy = Sourced.copyOf(stream);
    List.of(COSName.STRUCT_PARENT, COSName.STRUCT_PARENTS).forEach(copy::removeItem);
    return copy;
  }

  /** A layer that the catalog does not list is shown, even if its own file hides it. */
  private void addLayers(COSDictionary catalog) {
    COSDictionary own = Cos.child(document.catalog(), COSName.OCPROPERTIES);
    List<COSDictionary> layers = Cos.dictionaries(own, COSName.OCGS);
    if (layers.isEmpty()) {
      return;
    }
    COSDictionary states = Cos.child(own, COSName.D);
    Set<COSDictionary> on = new HashSet<>(Cos.dictionaries(states, COSName.ON));
    Set<COSDictionary> off = new HashSet<>(Cos.dictionaries(states, COSName.OFF));
    Predicate<COSDictionary> isShown =
        layer ->
            !off.contains(layer)
                && (on.contains(layer) || !Cos.is(states, COSName.BASE_STATE, COSName.OFF));
    COSDictionary joined = new COSDictionary(Cos.child(catalog, COSName.OCPROPERTIES));
    COSDictionary joinedStates = new COSDictionary(Cos.child(joined, COSName.D));
    append(joined, COSName.OCGS, layers);
    append(joinedStates, COSName.ON, layers.stream().filter(isShown).toList());
    append(joinedStates, COSName.OFF, layers.stream().filter(isShown.negate()).toList());
    joined.setItem(COSName.D, joinedStates);
    catalog.setItem(COSName.OCPROPERTIES, joined);
  }

  private static void append(COSDictionary owner, COSName key, List<COSDictionary> more) {
    List<COSBase> items = Cos.items(owner.getItem(key));
    items.addAll(more);
    Cos.setArray(owner, key, items);
  }
}
