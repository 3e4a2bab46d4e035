package io.pdfworks.engine.rewrite;

import io.pdfworks.engine.content.OpenState;
import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Operators;
import io.pdfworks.engine.content.PathWriter;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Precise;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Section;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shading;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.Show;
import io.pdfworks.engine.scene.Span;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** The changes to one scene. Nothing happens to the file before {@link Rewriter#commit}. */
public final class Revision {
  private static final List<COSName> DESCRIPTIONS =
      List.of(COSName.ACTUAL_TEXT, COSName.ALT, COSName.E);

  private final Scene scene;
  private final Copies copies;
  private final Map<Painting, Patches> patches = new HashMap<>();
  private final Set<Mark> changedImages = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Section> forgotten = new HashSet<>();
  private final Set<Integer> markedIds = new TreeSet<>();
  private String overlay = "";

  Revision(Scene scene, Copies copies) {
    this.scene = scene;
    this.copies = copies;
  }

  public Scene scene() {
    return scene;
  }

  /** Call this once at most. */
  public void change(TextChanges changes) {
    for (Show show : changes.resetShows()) {
      new ShowWriter(show, changes, patchesOf(show.painting()), copies).write();
      if (show.glyphs().stream().anyMatch(changes::erases)) {
        forgetDescriptions(show);
      }
    }
  }

  /** Null removes it. */
  public void replace(PlacedImage placed, @Nullable COSStream other) {
    changedImages.add(placed);
    forgetDescriptions(placed);
    Painting painting = placed.painting();
    if (other == null) {
      copies.noteRemoved(placed.image());
      patchesOf(painting).delete(placed.span());
    } else {
      String name = copies.name(painting, COSName.XOBJECT, placed.name(), placed.image(), other);
      patchesOf(painting).replace(placed.span(), "/" + name + " Do");
    }
  }

  /** Takes an image out of its place, and leaves what is said of it. */
  public void withdraw(PlacedImage placed) {
    changedImages.add(placed);
    patchesOf(placed.painting()).delete(placed.span());
  }

  /** By which new content can draw one of the file's images. It then stays in the file. */
  public COSObject referenceTo(COSStream image) {
    return copies.pin(image);
  }

  /**
   * Draws a form in an image's stead.
   *
   * @param form in the page's user space
   * @param exit where to draw it so as to be free of the image's clip; null for the image's place
   */
  public void redraw(PlacedImage placed, COSStream form, Painting.@Nullable Exit exit) {
    withdraw(placed);
    Setting setting = exit == null ? placed.setting() : exit.after();
    Matrix fromPage = Objects.requireNonNullElse(setting.matrix().inverse(), Matrix.IDENTITY);
    String name = copies.name(setting.painting(), COSName.XOBJECT, null, form, form);
    patchesOf(setting.painting())
        .insert(
            (exit == null ? placed.span() : exit.span()).end(),
            "q " + Precise.spell(fromPage) + " cm /" + name + " Do Q");
  }

  public void remove(Shading shading) {
    patchesOf(shading.painting()).delete(shading.span());
  }

  /**
   * Draws other contours in a path's place. An empty one draws nothing, and as a clip lets nothing
   * through.
   */
  public void redraw(Shape shape, Contour filled, Contour stroked, Contour clipping) {
    Patches own = patchesOf(shape.painting());
    Excerpt path = new Excerpt(shape.painting(), new Span(shape.start(), shape.span().start()));
    while (path.operations().next()) {
      if (Operators.buildsPath(path.operations().operator())) {
        own.delete(path.span());
      }
    }
    Bytes out = new Bytes(256);
    if (shape.isFilled()) {
      writePath(filled, shape.fill() == Shape.Rule.EVEN_ODD ? "f*" : "f", out);
    }
    if (shape.isStroked()) {
      writePath(stroked, "S", out);
    }
    if (shape.isClip() && clipping.segments().isEmpty()) {
      out.writeAscii("0 0 0 0 re W n");
    } else if (shape.isClip()) {
      writePath(clipping, shape.clip() == Shape.Rule.EVEN_ODD ? "W* n" : "W n", out);
    }
    own.replace(shape.span(), out);
  }

  /** Draws these operators last, in the state in which the scene starts. */
  public void overlay(String operators) {
    overlay += operators;
    patchesOf(scene.root());
  }

  /** Gives the name by which an overlay can draw the form. */
  public String list(COSStream form) {
    return copies.name(scene.root(), COSName.XOBJECT, null, form, form);
  }

  /** What marked content round the mark says in its place is no longer true, or is the secret. */
  public void forgetDescriptions(Mark mark) {
    for (Section at = mark.setting().section(); at != null && forgotten.add(at); at = at.outer()) {
      Section.Opening opening = at.opening();
      if (opening != null) {
        forget(opening);
      }
      if (at.markedId() != Section.NO_ID) {
        markedIds.add(at.markedId());
      }
    }
  }

  /** Of the marked content whose descriptions were forgotten. Tags may hold more of them. */
  public Set<Integer> markedIds() {
    return markedIds;
  }

  Patches patchesOf(Painting painting) {
    return patches.computeIfAbsent(painting, _ -> new Patches());
  }

  public boolean changes(Painting painting) {
    return patches.containsKey(painting);
  }

  boolean changes(PlacedImage image) {
    return changedImages.contains(image);
  }

  Bytes contentOf(Painting painting) {
    Patches own = patches.get(painting);
    return own == null ? painting.content() : own.appliedTo(painting.content());
  }

  Bytes withOverlay(Bytes content) {
    if (overlay.isEmpty()) {
      return content;
    }
    OpenState open = OpenState.of(content);
    Bytes out = new Bytes(content.size() + overlay.length() + 64);
    out.writeAscii("q\n".repeat(1 + open.missingSaves()));
    out.write(content.array(), 0, content.size());
    out.writeAscii(open.closing() + "Q\n" + overlay);
    return out;
  }

  private void forget(Section.Opening opening) {
    COSDictionary named = opening.properties();
    if (named != null) {
      DESCRIPTIONS.forEach(named::removeItem);
      return;
    }
    Excerpt excerpt = new Excerpt(opening.painting(), opening.span());
    Operations op = excerpt.operations();
    Bytes out = new Bytes(64);
    int at = op.next() ? 0 : op.count();
    while (at < op.count()) {
      COSName key = op.name(at);
      if (key != null && DESCRIPTIONS.contains(key) && op.isString(at + 1)) {
        at += 2;
      } else {
        excerpt.writeOperand(at++, out);
      }
    }
    out.writeAscii(op.operator());
    patchesOf(opening.painting()).replace(opening.span(), out);
  }

  private static void writePath(Contour contour, String painting, Bytes out) {
    if (!contour.segments().isEmpty()) {
      PathWriter.write(contour, out);
      out.writeAscii("\n" + painting + "\n");
    }
  }
}
