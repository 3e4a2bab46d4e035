package io.pdfworks.engine.image.jpx;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How a tile is coded. Its own header overrules the main one, and in each a component's own. */
final class Settings {
  private static final int CODING = 0xff52;
  private static final int COMPONENT_CODING = 0xff53;
  private static final int QUANTIZATION = 0xff5c;
  private static final int COMPONENT_QUANTIZATION = 0xff5d;
  private static final int REGION_OF_INTEREST = 0xff5e;
  private static final int PROGRESSION_CHANGES = 0xff5f;
  private static final int ALL_COMPONENTS = -1;

  record General(Progression.Order order, int layers, boolean isLumaChroma) {}

  private final @Nullable Settings main;
  private final Map<Integer, Style> styles = new TreeMap<>();
  private final Map<Integer, Quantization> quantizations = new TreeMap<>();
  private final Map<Integer, Integer> boosts = new TreeMap<>();
  private final List<Progression> progressions = new ArrayList<>();
  private @Nullable General general;

  Settings(@Nullable Settings main) {
    this.main = main;
  }

  void read(int marker, Cursor in) {
    switch (marker) {
      case CODING -> {
        int flags = in.nextByte();
        general = new General(Progression.order(in.nextByte()), in.nextShort(), readTransform(in));
        styles.put(ALL_COMPONENTS, Style.read(flags, in));
      }
      case COMPONENT_CODING -> styles.put(in.nextByte(), Style.read(in.nextByte(), in));
      case QUANTIZATION -> quantizations.put(ALL_COMPONENTS, new Quantization(in));
      case COMPONENT_QUANTIZATION -> quantizations.put(in.nextByte(), new Quantization(in));
      case REGION_OF_INTEREST -> boosts.put(in.nextByte(), in.nextShort() & 0xff);
      case PROGRESSION_CHANGES -> {
        while (in.remaining() > 0) {
          progressions.add(Progression.read(in));
        }
      }
      default -> {}
    }
  }

  General general() {
    return general != null ? general : inherited().general();
  }

  Style style(int component) {
    Style own = styles.getOrDefault(component, styles.get(ALL_COMPONENTS));
    return own != null ? own : inherited().style(component);
  }

  Quantization quantization(int component) {
    Quantization own = quantizations.getOrDefault(component, quantizations.get(ALL_COMPONENTS));
    return own != null ? own : inherited().quantization(component);
  }

  /** By how many bits the coefficients of a region of interest were raised (annex H). */
  int boost(int component) {
    return boosts.getOrDefault(component, main == null ? 0 : main.boost(component));
  }

  List<Progression> progressions() {
    List<Progression> given = progressions.isEmpty() ? inherited().progressions : progressions;
    return given.isEmpty() ? List.of(Progression.ofAll(general().order)) : given;
  }

  private Settings inherited() {
    if (main == null) {
      throw Cursor.damaged();
    }
    return main;
  }

  private static boolean readTransform(Cursor in) {
    int transform = in.nextByte();
    if (transform > 1) {
      throw Style.extended();
    }
    return transform == 1;
  }
}
