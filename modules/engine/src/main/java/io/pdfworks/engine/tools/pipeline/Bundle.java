package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** Answers with the files that a last step made one at a time. */
final class Bundle {
  private Bundle() {}

  static Result answer(Workbench bench, String stem, List<Item> items) throws IOException {
    List<String> names = items.stream().map(Bundle::nameOf).toList();
    int digits = sortsInOrder(names) ? 0 : Integer.toString(items.size()).length();
    List<Answers.File> files = new ArrayList<>();
    for (Item item : items) {
      String number = digits == 0 ? "" : Wording.padded(files.size() + 1L, digits) + "-";
      files.add(
          new Answers.File(
              number + names.get(files.size()),
              Objects.requireNonNull(item.mediaType()),
              item.pageCount(),
              (sink, _) -> Shelf.copy(item.source(), sink)));
    }
    return bench.answers().fileOrZip(stem, files);
  }

  /** A file that was only passed on still has whatever name a client sent. */
  private static String nameOf(Item item) {
    String name = item.source().name();
    return Shelf.holds(item.source()) ? name : FileNames.stem(name) + ".pdf";
  }

  /** With and without regard to case, since file systems differ in that. */
  private static boolean sortsInOrder(List<String> names) {
    return rises(names)
        && rises(names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList());
  }

  private static boolean rises(List<String> names) {
    return IntStream.range(1, names.size())
        .allMatch(at -> names.get(at - 1).compareTo(names.get(at)) < 0);
  }
}
