package io.pdfworks.engine.layout;

import io.pdfworks.engine.assemble.Xfa;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.read.SourceObject;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.LazyObject;
import io.pdfworks.engine.write.Output;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a result's pages. It stands between the input and the writer, and brings along each
 * annotation, destination, tag and bead as its turn comes, so none has to be held in memory.
 */
final class Moves {
  private final Document document;
  private final Output output;
  private final MovedAnnotations annotations;
  private final MovedDestinations destinations = new MovedDestinations(this::ofTarget);
  private final MovedTags tags = new MovedTags(this::ofPage);
  private final Map<COSBase, Move> byPage = new HashMap<>();
  private final Map<COSBase, Move> byAnnotation = new HashMap<>();
  private final Set<COSBase> staying = new HashSet<>();

  Moves(Document document, Output output, Warnings warnings) {
    this.document = document;
    this.output = output;
    annotations = new MovedAnnotations(document, warnings);
    Xfa.drop(output, document, warnings);
  }

  /** Notes a page that does not move. Call this before any page is added. */
  void leave(Output.Page page) {
    annotationsOf(page).forEach(annotation -> staying.add(Peek.identity(annotation)));
  }

  /** Gives the annotations that the page brings to its sheet. */
  List<COSBase> add(Output.Page page, Move move) {
    byPage.put(Peek.identity(page.reference()), move);
    List<COSBase> brought = annotationsOf(page);
    brought.removeIf(annotation -> Peek.identity(annotation) == null);
    brought.replaceAll(annotation -> claim(annotation, move));
    return brought;
  }

  /** The result, once every page is added. */
  Output finish(List<Output.Page> sheets) {
    destinations.moveThoseOf(output.catalog());
    return new Output(
        output.catalog(),
        output.info(),
        this::view,
        sheets,
        output.version(),
        output.packsObjects(),
        output.lineage());
  }

  /** The dictionary as the assembler would have it written. */
  @Nullable COSDictionary assembled(COSDictionary dictionary) {
    return dictionary instanceof Sourced sourced
        ? output.overlay().view(sourced.file(), dictionary)
        : dictionary;
  }

  private static List<COSBase> annotationsOf(Output.Page page) {
    return Cos.items(page.dictionary().getItem(COSName.ANNOTS));
  }

  private COSBase claim(COSBase annotation, Move move) {
    COSBase identity = Peek.identity(annotation);
    boolean isSeenByOverlay = identity instanceof SourceObject || identity instanceof Sourced;
    if (isSeenByOverlay && !staying.contains(identity)) {
      Move first = byAnnotation.putIfAbsent(identity, move);
      if (first == null || first.equals(move)) {
        return annotation;
      }
    }
    return new LazyObject(() -> movedCopy(Peek.dictionary(annotation), move));
  }

  /** For an annotation that the assembler made, or that pages share and now need in two places. */
  private COSBase movedCopy(COSDictionary annotation, Move move) {
    COSDictionary view = assembled(annotation);
    if (view == null || view.size() == 0) {
      return COSNull.NULL;
    }
    COSDictionary copy = new COSDictionary(destinations.moveIn(annotations.moved(view, move)));
    List.of(COSName.STRUCT_PARENT, COSName.POPUP).forEach(copy::removeItem);
    return copy;
  }

  private @Nullable COSDictionary view(InputFile file, COSDictionary dictionary) {
    COSDictionary view = output.overlay().view(file, dictionary);
    if (view == null || view instanceof COSStream) {
      return view;
    }
    COSBase identity = Peek.identity(dictionary);
    Move ofPage = byPage.get(identity);
    if (ofPage != null) {
      // What still leads to a page that became a form is of a kind that nobody foresaw.
      return ofPage.nesting() == null ? view : null;
    }
    Move move = byAnnotation.get(identity);
    if (move != null) {
      return destinations.moveIn(annotations.moved(view, move));
    }
    Move named = staying.contains(identity) ? null : ofPage(view.getItem(COSName.P));
    return destinations.moveIn(named == null ? tags.moved(withField(view)) : unlisted(view, named));
  }

  /** Beads, and annotations that their page forgot to list, name the page themselves. */
  private COSDictionary unlisted(COSDictionary dictionary, Move move) {
    COSDictionary moved = annotations.moved(dictionary, move);
    Box bead = Box.of(dictionary, COSName.R);
    if (bead != null) {
      moved.setItem(COSName.R, Boxes.toArray(move.box(bead)));
    }
    return moved;
  }

  /** Some viewers take the size of a field's text from the field, and others from its widget. */
  private COSDictionary withField(COSDictionary dictionary) {
    List<COSBase> kids = Cos.items(dictionary.getItem(COSName.KIDS));
    Move move = kids.isEmpty() ? null : byAnnotation.get(Peek.identity(kids.get(0)));
    return move == null || Peek.dictionary(kids.get(0)).containsKey(COSName.T)
        ? dictionary
        : annotations.scaledField(dictionary, move);
  }

  private @Nullable Move ofPage(@Nullable COSBase page) {
    return page == null ? null : byPage.get(Peek.identity(page));
  }

  /** A destination gives its page, or the page's index, or a tag on the page. */
  private @Nullable Move ofTarget(COSBase target) {
    if (target instanceof COSInteger index) {
      boolean exists = index.longValue() >= 0 && index.longValue() < document.pages().size();
      return exists ? ofPage(document.pages().get(index.intValue())) : null;
    }
    Move move = ofPage(target);
    return move == null ? ofPage(Peek.dictionary(target).getItem(COSName.PG)) : move;
  }
}
