package io.pdfworks.engine.ocr;

import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gathers the pages of each remark, so that each is one warning. */
final class Remarks {
  private final SortedMap<Remark, SortedSet<Integer>> pages = new TreeMap<>();

  void add(Remark remark, int index) {
    pages.computeIfAbsent(remark, _ -> new TreeSet<>()).add(index + 1);
  }

  void warn(Document document, Warnings warnings) {
    pages.forEach((remark, numbers) -> remark.warn(document, numbers, warnings));
  }

  void forget(Remark... expected) {
    pages.keySet().removeAll(List.of(expected));
  }
}
