package io.pdfworks.engine.resources;

import io.pdfworks.engine.content.GraphicsState;
import io.pdfworks.engine.content.Listener;
import io.pdfworks.engine.content.Walker;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Abridgment;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.structure.ResourceUse;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * What a file's content really uses: which resources, which characters of each font, and each image
 * at what size. What a field may type with, or content that cannot be read may reach, is open: it
 * counts as used in every way.
 */
public final class Usage implements Listener {
  /** Viewers enlarge a small page to fill the screen, so none counts as smaller than A5. */
  private static final double SMALLEST_PAGE = Paper.A5.height();

  /** In points. */
  public record Size(double width, double height) {
    public static final Size ANY = new Size(1e9, 1e9);

    Size orLarger(Size other) {
      return new Size(Math.max(width, other.width), Math.max(height, other.height));
    }
  }

  private final Set<COSDictionary> painters = new LinkedHashSet<>();
  private final Set<COSDictionary> wholeContent = new HashSet<>();
  private final Map<COSDictionary, Set<COSName>> names = new HashMap<>();
  private final Map<COSDictionary, FontUse> fonts = new HashMap<>();
  private final Map<COSStream, Size> images = new HashMap<>();
  private final Set<COSStream> masks = new HashSet<>();
  private final List<COSBase> reached = new ArrayList<>();

  /** Of content that cannot be read, and of whatever else has resources and was not walked. */
  private final Set<COSDictionary> unread = new LinkedHashSet<>();

  private final Set<COSDictionary> unwalked = new LinkedHashSet<>();
  private final NamesInContent namedAnywhere = new NamesInContent();
  private final List<COSBase> open = new ArrayList<>();
  private final Set<COSBase> openObjects = new HashSet<>();
  private final List<COSDictionary> formDefaults = new ArrayList<>();

  /** Of the last string. Kerned text is many short strings in one font. */
  private FontUse current = new FontUse(new COSDictionary());

  private double enlargement = 1;
  private int inlineColorImages;

  private Usage() {}

  /** Only what something names counts as used, since anything else may hide removed content. */
  public static Usage of(Snapshot file, Progress progress) {
    return of(file, new Abridgment(), progress);
  }

  /** Reads the pages that the abridgment has from there. */
  public static Usage of(Snapshot file, Abridgment abridged, Progress progress) {
    return new Usage().walk(file, abridged, false, progress);
  }

  /** All that a form or unreadable content could reach counts as used, named or not. */
  public static Usage sparingForms(Snapshot file, Progress progress) {
    return new Usage().walk(file, new Abridgment(), true, progress);
  }

  /** Every page, form, pattern and Type 3 font that stays in the file. */
  public Collection<COSDictionary> painters() {
    return Collections.unmodifiableSet(painters);
  }

  /** Gives how many it dropped. */
  public int dropUnusedResources() {
    int dropped = 0;
    Set<COSDictionary> lists = new LinkedHashSet<>(unread);
    lists.addAll(formDefaults);
    painters.forEach(painter -> lists.add(Cos.child(painter, COSName.RESOURCES)));
    for (COSDictionary resources : lists) {
      for (COSName key : ResourceUse.CATEGORIES) {
        COSDictionary category = resources.getCOSDictionary(key);
        if (category != null) {
          Set<COSName> used = names.getOrDefault(category, Set.of());
          dropped += category.size();
          category
              .keySet()
              .removeIf(
                  name -> !used.contains(name) && !ResourceUse.DEFAULT_COLOR_SPACES.contains(name));
          dropped -= category.size();
          if (category.size() == 0) {
            resources.removeItem(key);
          }
        }
      }
    }
    return dropped;
  }

  /** Null where the font may have to show anything. */
  public @Nullable FontUse of(COSDictionary font) {
    return isOpen(font) ? null : fonts.get(font);
  }

  public Size sizeOf(COSStream image) {
    return isOpen(image) ? Size.ANY : images.getOrDefault(image, Size.ANY);
  }

  /** Whether a form, or content that cannot be read, can reach it. */
  public boolean isOpen(COSBase object) {
    return openObjects.contains(object);
  }

  /** A test for forms and images that errs on the side of yes. */
  public Predicate<COSStream> mayBeDrawn() {
    Set<@Nullable COSBase> named = new HashSet<>(painters);
    reached.forEach(item -> named.add(Cos.resolve(item)));
    return stream -> named.contains(stream) || masks.contains(stream) || isOpen(stream);
  }

  public int inlineColorImages() {
    return inlineColorImages;
  }

  /** True also where that is not known. */
  public boolean mayBeMask(COSStream image) {
    return masks.contains(image) || isOpen(image) || !images.containsKey(image);
  }

  /** Whether the stream is all of some content, and so starts and ends between operations. */
  public boolean isWholeContent(COSStream stream) {
    return wholeContent.contains(stream);
  }

  @Override
  public void enters(COSDictionary painter) {
    List<COSDictionary> content =
        painters.add(painter) ? ResourceUse.contentOf(painter) : List.of();
    if (content.size() == 1 || painter.containsKey(COSName.CHAR_PROCS)) {
      wholeContent.addAll(content);
    }
  }

  @Override
  public void uses(COSDictionary category, COSName name) {
    if (names.computeIfAbsent(category, _ -> new HashSet<>()).add(name)) {
      reached.add(category.getItem(name));
      if (category.getDictionaryObject(name) instanceof COSDictionary font
          && font.containsKey(COSName.BASE_FONT)) {
        fonts.computeIfAbsent(font, FontUse::new);
      }
    }
  }

  @Override
  public void text(GraphicsState state, byte[] codes) {
    COSDictionary font = state.pen().font();
    if (font != null) {
      if (!font.equals(current.font())) {
        current = fonts.computeIfAbsent(font, FontUse::new);
      }
      current.add(codes);
    }
  }

  @Override
  public void image(GraphicsState state, COSStream image) {
    if (image instanceof SourceStream) {
      Size size =
          new Size(state.matrix().scaleX() * enlargement, state.matrix().scaleY() * enlargement);
      images.merge(image, size, Size::orLarger);
      for (COSName key : List.of(COSName.SMASK, COSName.MASK)) {
        if (image.getDictionaryObject(key) instanceof COSStream mask) {
          images.merge(mask, size, Size::orLarger);
          masks.add(mask);
        }
      }
    } else if (image.containsKey(COSName.COLORSPACE)
        && !Cos.is(image, COSName.COLORSPACE, COSName.DEVICEGRAY)) {
      inlineColorImages++;
    }
  }

  @Override
  public void unreadable(List<COSDictionary> resources) {
    unread.addAll(resources);
  }

  private Usage walk(Snapshot file, Abridgment abridged, boolean spares, Progress progress) {
    Walker walker = new Walker(this, progress);
    int number = 0;
    for (COSDictionary page : file.pages()) {
      PageFrame frame = PageFrame.of(page);
      enlargement = Math.max(1, SMALLEST_PAGE / Math.max(frame.width(), frame.height()));
      Bytes content = abridged.of(++number);
      walker.page(page, content == null ? PageContent.bytes(page) : content);
    }
    FormResources form = new FormResources(file);
    formDefaults.addAll(form.defaults());
    for (COSDictionary resources : form.defaults()) {
      open(
          resources,
          (name, resource) ->
              spares || form.typesWith(name) || FormResources.isStockFont(resource));
    }
    form.fallbacks()
        .forEach(resources -> open(resources, (name, _) -> spares || form.typesWith(name)));
    reached.add(file.catalog());
    for (int known = -1; known < found(); ) {
      known = found();
      if (!spares && !unread.isEmpty()) {
        namedAnywhere.add(painters, progress);
        namedAnywhere.add(unwalked, progress);
      }
      unread.forEach(
          resources -> open(resources, (name, _) -> spares || namedAnywhere.contains(name)));
      walkTheRest(file, walker);
    }
    return this;
  }

  private int found() {
    return painters.size() + unread.size() + unwalked.size();
  }

  private void open(COSDictionary resources, BiPredicate<COSName, @Nullable COSBase> isNeeded) {
    for (COSName key : ResourceUse.CATEGORIES) {
      COSDictionary category = Cos.child(resources, key);
      category.forEach((name, item) -> {
        COSBase resource = Cos.resolve(item);
        if (resource != null && isNeeded.test(name, resource)) {
          uses(category, name);
          // A font may stand directly in its list, as no object of its own.
          openObjects.add(resource);
          open.add(item);
        }
      });
    }
  }

  /** Walks the painters that no page's content leads to, and that will stay in the file. */
  private void walkTheRest(Snapshot file, Walker walker) {
    List<Node> staying = new ArrayList<>(file.reachedFrom(open, _ -> true));
    staying.stream().map(Node::getObject).filter(Objects::nonNull).forEach(openObjects::add);
    staying.addAll(
        file.reachedFrom(
            reached, key -> !key.equals(COSName.RESOURCES) && !key.equals(COSName.DR)));
    for (Node node : staying) {
      if (!(node.getObject() instanceof COSDictionary owner) || painters.contains(owner)) {
        continue;
      }
      boolean paints = !ResourceUse.contentOf(owner).isEmpty();
      if (paints && (owner instanceof COSStream || owner.containsKey(COSName.CHAR_PROCS))) {
        walker.unlessEntered(owner);
      } else if (paints && Box.of(owner, COSName.MEDIA_BOX) != null) {
        walker.page(owner);
      } else if (owner.getCOSDictionary(COSName.RESOURCES) != null) {
        unread.add(Cos.child(owner, COSName.RESOURCES));
        unwalked.add(owner);
      }
    }
  }
}
