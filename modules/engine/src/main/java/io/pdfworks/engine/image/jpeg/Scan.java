package io.pdfworks.engine.image.jpeg;

import java.util.ArrayList;
import java.util.List;

/**
 * One pass over the image.
 *
 * @param first the band of coefficients that it carries, up to and with {@code last}
 * @param refines whether it adds one bit to what an earlier scan gave
 * @param shift how many low bits it leaves to later scans
 */
record Scan(List<Component> components, int first, int last, boolean refines, int shift) {
  static Scan sequential(List<Component> components) {
    return new Scan(components, 0, 63, false, 0);
  }

  boolean isSequential() {
    return first == 0 && last > 0;
  }

  /** A scan of one component has a block for its unit, and leaves out those that only fill. */
  int unitsAcross(Frame frame) {
    return components.size() > 1 ? frame.unitsAcross : Frame.divideUp(components.get(0).width, 8);
  }

  int unitsDown(Frame frame) {
    return components.size() > 1 ? frame.unitsDown : Frame.divideUp(components.get(0).height, 8);
  }

  /** The blocks of the first unit in a row, in the order in which they are coded. */
  Slot[] slots(int unitRow) {
    if (components.size() == 1) {
      Component only = components.get(0);
      return new Slot[] {new Slot(0, only, only.firstBlockOf(unitRow), 1)};
    }
    List<Slot> slots = new ArrayList<>();
    for (int index = 0; index < components.size(); index++) {
      Component component = components.get(index);
      for (int y = 0; y < component.down; y++) {
        int start = component.firstBlockOf(unitRow * component.down + y);
        for (int x = 0; x < component.across; x++) {
          slots.add(new Slot(index, component, start + x, component.across));
        }
      }
    }
    return slots.toArray(new Slot[0]);
  }

  /**
   * One block's place in a unit.
   *
   * @param index of the component in the scan
   */
  record Slot(int index, Component component, int firstBlock, int stride) {
    int blockIn(int unit) {
      return firstBlock + unit * stride;
    }
  }
}
