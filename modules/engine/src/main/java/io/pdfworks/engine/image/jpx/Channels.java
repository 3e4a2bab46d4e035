package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.frame.YCbCr;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which of the decoded components are colours and which is opacity, and at what depth. */
final class Channels {
  private static final int SRGB = 16;
  private static final int SYCC = 18;

  private final List<Grid.Component> components;
  private final Jpx.Use use;
  private final boolean hasPalette;
  private final List<Boxes.Source> sources = new ArrayList<>();
  private final List<Boxes.Source> colors = new ArrayList<>();
  private Boxes.@Nullable Source opacity;
  private final boolean isLumaChroma;

  Channels(Boxes boxes, Grid grid, Jpx.Hints hints) {
    components = grid.components();
    use = hints.use();
    // The PDF's palette stands in for the file's.
    sources.addAll(use == Jpx.Use.INDEXES ? List.of() : boxes.paletteSources());
    hasPalette = !sources.isEmpty();
    for (int i = 0; !hasPalette && i < components.size(); i++) {
      sources.add(new Boxes.Source(i, null));
    }
    if (sources.stream().anyMatch(source -> source.component() >= components.size())) {
      throw Cursor.damaged();
    }
    followRoles(boxes.roles);
    if (colors.isEmpty()) {
      int count = likelyColorCount(hints, boxes.space);
      colors.addAll(sources.subList(0, count));
      opacity = count < sources.size() ? sources.get(count) : null;
    }
    boolean hasCoarseChroma =
        components.size() == 3 && components.get(1).across() > components.get(0).across();
    isLumaChroma =
        colors.size() == 3
            && (boxes.space == SYCC || (boxes.space == Boxes.NO_SPACE && hasCoarseChroma));
  }

  int colorCount() {
    return colors.size();
  }

  boolean hasAlpha() {
    return opacity != null;
  }

  /** Indexes cannot be scaled or averaged. */
  boolean holdsIndexes() {
    return hasPalette || use == Jpx.Use.INDEXES;
  }

  int bits() {
    if (use == Jpx.Use.STENCIL || isLumaChroma) {
      return isLumaChroma ? 8 : 1;
    }
    return fitting(colors.stream().mapToInt(this::depth).max().orElseThrow());
  }

  /** The depth at which the components are to be put together. */
  int componentBits() {
    return fitting(components.stream().mapToInt(Grid.Component::depth).max().orElseThrow());
  }

  Raster colors(Raster decoded, ImageBudget budget) {
    boolean isAsDecoded = !hasPalette && colors.equals(sources) && bits() == decoded.bits();
    Raster raster = isAsDecoded ? decoded : pick(decoded, colors, bits(), budget);
    byte[] samples = raster.samples();
    for (int at = 0; isLumaChroma && at < samples.length; at += 3) {
      YCbCr.FULL_RANGE.toRgb(
          samples[at] & 0xff, samples[at + 1] & 0xff, samples[at + 2] & 0xff, samples, at);
    }
    return raster;
  }

  Raster alpha(Raster decoded, ImageBudget budget) {
    return pick(decoded, List.of(Objects.requireNonNull(opacity)), 8, budget);
  }

  static int scaled(int value, int fromBits, int toBits) {
    long most = (1L << fromBits) - 1;
    return fromBits == toBits ? value : (int) ((value * ((1L << toBits) - 1) + most / 2) / most);
  }

  private void followRoles(List<Boxes.Role> roles) {
    roles.stream()
        .filter(role -> role.channel() < sources.size())
        .sorted(Comparator.comparingInt(Boxes.Role::color))
        .forEach(role -> {
          if (role.type() == 0) {
            colors.add(sources.get(role.channel()));
          } else if (role.type() <= 2) {
            opacity = sources.get(role.channel());
          }
        });
  }

  private int likelyColorCount(Jpx.Hints hints, int space) {
    int wanted = hints.channels();
    int count = sources.size();
    if (wanted > 0 && (wanted == count || wanted == count - 1)) {
      return wanted;
    }
    if (count < 3) {
      return 1;
    }
    boolean fourthIsAlpha = count == 4 && hints.expectsAlpha();
    return count == 3 || fourthIsAlpha || space == SRGB || space == SYCC ? 3 : 4;
  }

  private Raster pick(Raster decoded, List<Boxes.Source> picked, int bits, ImageBudget budget) {
    Raster raster = budget.raster(decoded.width(), decoded.height(), picked.size(), bits);
    for (int channel = 0; channel < picked.size(); channel++) {
      Boxes.Source source = picked.get(channel);
      Boxes.Column column = source.column();
      int depth = holdsIndexes() ? depth(source) : decoded.bits();
      boolean staysIndex = use == Jpx.Use.INDEXES && colors.contains(source);
      for (int y = 0; y < raster.height(); y++) {
        budget.checkpoint();
        int from = y * decoded.rowBytes();
        int to = y * raster.rowBytes();
        for (int x = 0; x < raster.width(); x++) {
          int index = x * decoded.channels() + source.component();
          int value = Samples.at(decoded.samples(), from, index, decoded.bits());
          if (column != null) {
            value = column.entries()[Math.min(value, column.entries().length - 1)];
          }
          value = staysIndex ? value : scaled(value, depth, bits);
          Samples.set(raster.samples(), to, x * picked.size() + channel, bits, value);
        }
      }
    }
    return raster;
  }

  private int depth(Boxes.Source source) {
    Boxes.Column column = source.column();
    return column == null ? components.get(source.component()).depth() : column.depth();
  }

  private static int fitting(int depth) {
    if (depth > 8) {
      return 16;
    }
    return 8 % depth == 0 ? depth : 8;
  }
}
