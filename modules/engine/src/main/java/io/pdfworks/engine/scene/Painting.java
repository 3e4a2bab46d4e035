package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Scope;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** One run through a painter's content. A form that is drawn twice gives two. */
public final class Painting {
  private static final Area EVERYWHERE = new Bounds(-1e9, -1e9, 1e9, 1e9).toArea();
  private static final int MOST_PLACES = 256;

  /**
   * How a painting's parent asks for it.
   *
   * @param category /XObject for a form, /Pattern for a cell, /ExtGState for a soft mask
   * @param span of the name
   */
  public record Call(Painting parent, COSName category, COSName name, Span span) {}

  /**
   * An operation after which the state is again what it was before an image was drawn: a {@code Q},
   * or the {@code Do} of a form.
   *
   * @param from where in the content that state was left
   */
  public record Exit(int from, Span span, Setting after) {}

  private final COSDictionary painter;
  private final Bytes content;
  private final Scope scope;
  private final Matrix matrix;
  private final @Nullable Call call;
  private final @Nullable Tiles tiles;
  private final Painting flow;
  private final List<Exit> exits = new ArrayList<>(0);
  private final Asides asides = new Asides();
  private final List<Span> namings = new ArrayList<>();

  Painting(
      COSDictionary painter,
      Bytes content,
      Scope scope,
      Matrix matrix,
      @Nullable Call call,
      @Nullable Tiles tiles) {
    this.painter = painter;
    this.content = content;
    this.scope = scope;
    this.matrix = matrix;
    this.call = call;
    this.tiles = tiles;
    flow = call != null && call.category.equals(COSName.XOBJECT) ? call.parent.flow : this;
  }

  /** A page, or a stream. */
  public COSDictionary painter() {
    return painter;
  }

  /** Decoded. Other paintings share it. */
  public Bytes content() {
    return content;
  }

  public Scope scope() {
    return scope;
  }

  /** From the space in which its content starts to the page's user space. */
  public Matrix matrix() {
    return matrix;
  }

  /** Null for the painting that a scene starts with. */
  public @Nullable Call call() {
    return call;
  }

  /** The painting whose text this one's runs on with. A cell or a mask is a flow of its own. */
  public Painting flow() {
    return flow;
  }

  /** Whether it only makes up a pattern or a soft mask, and is not painted on the page as it is. */
  public boolean isIngredient() {
    return flow.call != null;
  }

  public Asides asides() {
    return asides;
  }

  /** Where the page shows an area of this painting: in a pattern, several times or never. */
  public List<Area> onPage(Area traced) {
    List<Area> areas = List.of(traced);
    for (Tiles each : tilesOutwards()) {
      List<Area> moved = new ArrayList<>();
      for (Matrix move : each.moves()) {
        areas.forEach(area -> moved.add(area.transformed(move)));
      }
      areas = moved.subList(0, Math.min(moved.size(), MOST_PLACES));
    }
    return areas;
  }

  /** The reverse of {@link #onPage}: what of this painting the page shows in the areas. */
  public List<Area> under(List<Area> onPage) {
    List<Area> areas = onPage;
    List<Tiles> outwards = tilesOutwards();
    for (int at = outwards.size() - 1; at >= 0; at--) {
      Bounds extent = outwards.get(at).extent();
      List<Area> moved = new ArrayList<>();
      for (Area area : areas) {
        if (!extent.isEmpty() && area.contains(extent.toArea())) {
          return List.of(EVERYWHERE);
        }
        if (area.bounds().meets(extent) && moved.size() < MOST_PLACES * onPage.size()) {
          for (Matrix move : outwards.get(at).moves()) {
            moved.add(area.transformed(Matrix.translation(-move.e(), -move.f())));
          }
        }
      }
      areas = moved;
    }
    return areas;
  }

  /** Those that lead out from an image at this place in the content, innermost first. */
  public List<Exit> exitsFrom(int offset) {
    List<Exit> found = new ArrayList<>();
    int at = offset;
    for (Painting level = this;
        level != null;
        level = level.call == null ? null : level.call.parent) {
      for (Exit exit : level.exits) {
        if (exit.from <= at && at < exit.span.end()) {
          found.add(exit);
        }
      }
      at = level.call == null ? 0 : level.call.span.start();
    }
    return found;
  }

  void add(Exit exit) {
    exits.add(exit);
  }

  /** The operations that may name a resource, with those that save and restore the font. */
  List<Span> namings() {
    return namings;
  }

  private List<Tiles> tilesOutwards() {
    if (!isIngredient()) {
      return List.of();
    }
    List<Tiles> all = new ArrayList<>();
    for (Painting at = this; at != null; at = at.call == null ? null : at.call.parent) {
      if (at.tiles != null) {
        all.add(at.tiles);
      }
    }
    return all;
  }
}
