package io.pdfworks.engine.compare.diff;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The places at which both sequences have a phrase that each has only once, in one order. */
final class Pins {
  record Pin(int oldAt, int newAt) {}

  private static final int FREE = 0;
  private static final int REPEATED = -1;

  /** An open-addressed table of phrases: a hash, and for each side its place plus one. */
  private final long[] hashes;

  private final int[] oldPlaces;
  private final int[] newPlaces;

  private Pins(int phrases) {
    int size = Integer.highestOneBit(phrases + phrases / 2 + 1) * 2;
    hashes = new long[size];
    oldPlaces = new int[size];
    newPlaces = new int[size];
  }

  static List<Pin> within(int[] old, int[] fresh, Hunk open, int length, Progress progress) {
    progress.checkpoint();
    Pins table = new Pins(open.oldLength());
    for (int at = open.oldStart(); at + length <= open.oldEnd(); at++) {
      long hash = hash(old, at, length);
      int slot = table.slotOf(hash);
      table.hashes[slot] = hash;
      table.oldPlaces[slot] = table.oldPlaces[slot] == FREE ? at + 1 : REPEATED;
    }
    for (int at = open.newStart(); at + length <= open.newEnd(); at++) {
      int slot = table.slotOf(hash(fresh, at, length));
      if (table.oldPlaces[slot] != FREE) {
        table.newPlaces[slot] = table.newPlaces[slot] == FREE ? at + 1 : REPEATED;
      }
    }
    List<Pin> pins = new ArrayList<>();
    for (int at = open.oldStart(); at + length <= open.oldEnd(); at++) {
      int slot = table.slotOf(hash(old, at, length));
      int newAt = table.newPlaces[slot] - 1;
      // A pin holds only its first element, so a false match of hashes does no harm.
      if (table.oldPlaces[slot] != REPEATED && newAt >= 0 && old[at] == fresh[newAt]) {
        pins.add(new Pin(at, newAt));
      }
    }
    return longestRising(pins);
  }

  private int slotOf(long hash) {
    int slot = (int) (hash >>> 32) & (hashes.length - 1);
    while (oldPlaces[slot] != FREE && hashes[slot] != hash) {
      slot = (slot + 1) & (hashes.length - 1);
    }
    return slot;
  }

  private static long hash(int[] sequence, int start, int length) {
    long hash = 0;
    for (int at = start; at < start + length; at++) {
      hash = ((hash ^ (hash >>> 29)) + sequence[at] + 1) * 0x9e3779b97f4a7c15L;
    }
    return hash;
  }

  /** By patience sorting. */
  private static List<Pin> longestRising(List<Pin> pins) {
    int[] tops = new int[pins.size()];
    int[] before = new int[pins.size()];
    int piles = 0;
    for (int at = 0; at < pins.size(); at++) {
      int low = 0;
      for (int high = piles; low < high; ) {
        int middle = (low + high) >>> 1;
        if (pins.get(tops[middle]).newAt < pins.get(at).newAt) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      before[at] = low == 0 ? -1 : tops[low - 1];
      tops[low] = at;
      piles = Math.max(piles, low + 1);
    }
    List<Pin> rising = new ArrayList<>(piles);
    for (int at = piles == 0 ? -1 : tops[piles - 1]; at >= 0; at = before[at]) {
      rising.add(pins.get(at));
    }
    Collections.reverse(rising);
    return rising;
  }
}
