package io.pdfworks.engine.write;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * Numbers objects as they are first referred to, and hands them out depth first. That keeps a
 * page's objects together, both in the output and in the order in which the input is read.
 */
final class ObjectQueue {
  private final Map<COSObject, Integer> numbers = new HashMap<>();
  private final List<COSObject> justFound = new ArrayList<>();
  private final Deque<COSObject> pending = new ArrayDeque<>();
  private int nextNumber = 1;

  int numberOf(COSObject reference) {
    Integer known = numbers.get(reference);
    if (known != null) {
      return known;
    }
    numbers.put(reference, nextNumber);
    justFound.add(reference);
    return nextNumber++;
  }

  /** A number for an object of the writer's own. */
  int reserveNumber() {
    return nextNumber++;
  }

  /** The same, where something refers to that object. It is never handed out. */
  int reserveNumber(COSObject reference) {
    numbers.put(reference, nextNumber);
    return nextNumber++;
  }

  boolean includes(COSObject reference) {
    return numbers.containsKey(reference);
  }

  @Nullable COSObject next() {
    while (!justFound.isEmpty()) {
      COSObject found = justFound.remove(justFound.size() - 1);
      if (found instanceof LateObject) {
        pending.addLast(found);
      } else {
        pending.addFirst(found);
      }
    }
    return pending.pollFirst();
  }
}
