package io.pdfworks.engine.image.jpx;

import java.util.Comparator;
import java.util.List;

/** The order in which some of a tile's packets come (B.12). Each end is one past the last. */
record Progression(
    int firstLevel, int firstComponent, int layerEnd, int levelEnd, int componentEnd, Order order) {
  private static final Comparator<Precinct> BY_LEVEL =
      Comparator.comparingInt(p -> p.resolution.level);
  private static final Comparator<Precinct> BY_COMPONENT =
      Comparator.comparingInt(p -> p.resolution.component);
  private static final Comparator<Precinct> BY_PLACE = Comparator.comparingLong(p -> p.place);

  /** Layer, resolution, component and place, from the outermost loop inwards. */
  enum Order {
    LRCP,
    RLCP,
    RPCL,
    PCRL,
    CPRL
  }

  static Order order(int code) {
    if (code >= Order.values().length) {
      throw Cursor.damaged();
    }
    return Order.values()[code];
  }

  static Progression ofAll(Order order) {
    return new Progression(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, order);
  }

  static Progression read(Cursor in) {
    return new Progression(
        in.nextByte(),
        in.nextByte(),
        in.nextShort(),
        in.nextByte(),
        // Zero stands for 256.
        ((in.nextByte() - 1) & 0xff) + 1,
        order(in.nextByte()));
  }

  /** Reads until it is through, or the data is. */
  void follow(List<Precinct> all, int layers, PacketReader reader, Allowance allowance) {
    allowance.spend(all.size() + 1L);
    List<Precinct> precincts = all.stream().filter(this::includes).sorted(comparator()).toList();
    for (int start = 0, end = 0; start < precincts.size(); start = end) {
      do {
        end++;
      } while (end < precincts.size() && sharesLayers(precincts.get(start), precincts.get(end)));
      for (int layer = 0; layer < Math.min(layers, layerEnd) && reader.hasMore(); layer++) {
        allowance.spend(end - start);
        for (int i = start; i < end && reader.hasMore(); i++) {
          if (precincts.get(i).layersRead == layer) {
            reader.read(precincts.get(i));
          }
        }
      }
    }
  }

  private boolean includes(Precinct precinct) {
    Resolution resolution = precinct.resolution;
    return resolution.level >= firstLevel
        && resolution.level < levelEnd
        && resolution.component >= firstComponent
        && resolution.component < componentEnd;
  }

  private Comparator<Precinct> comparator() {
    return switch (order) {
      case LRCP, RLCP -> BY_LEVEL.thenComparing(BY_COMPONENT).thenComparing(BY_PLACE);
      case RPCL -> BY_LEVEL.thenComparing(BY_PLACE).thenComparing(BY_COMPONENT);
      case PCRL -> BY_PLACE.thenComparing(BY_COMPONENT).thenComparing(BY_LEVEL);
      case CPRL -> BY_COMPONENT.thenComparing(BY_PLACE).thenComparing(BY_LEVEL);
    };
  }

  /** Whether both get one layer before either gets the next. */
  private boolean sharesLayers(Precinct first, Precinct second) {
    return order == Order.LRCP
        || (order == Order.RLCP && first.resolution.level == second.resolution.level);
  }
}
