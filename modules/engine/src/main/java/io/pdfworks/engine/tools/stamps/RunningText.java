package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Formats at their places, filled in for page after page.
 *
 * @param mirrors whether left and right swap on even pages
 * @param kind as {@link Labeler#label} takes it
 */
record RunningText(
    SortedMap<Position, Format> formats,
    Numerals numerals,
    boolean mirrors,
    Stamp.@Nullable Kind kind) {

  /** Pages that are left out after the first stamped one still count. */
  Output stamp(Workbench bench, Lettering.Style style, double margin) {
    Labeler labeler =
        new Labeler(bench, bench.document(), new Typesetter(bench.host()), style, margin);
    List<Integer> chosen = StampOptions.chosenPages(bench);
    String fileName =
        formats.values().stream()
            .filter(format -> format.has(Format.Placeholder.FILENAME))
            .findFirst()
            .map(format -> labeler.fileName(format.param()))
            .orElse("");
    String date = bench.now().asRfc3339().split("T", -1)[0];
    for (int index : chosen) {
      int offset = bench.options().get(StampOptions.START) - chosen.get(0);
      Function<Format.Placeholder, String> values =
          placeholder ->
              switch (placeholder) {
                case PAGE -> numerals.spell(offset + index);
                case PAGES -> numerals.spell(offset + bench.document().pages().size() - 1);
                case DATE -> date;
                case FILENAME -> fileName;
              };
      boolean swaps = mirrors && (offset + index) % 2 == 0;
      List<Label> labels = new ArrayList<>();
      formats.forEach((position, format) ->
          labels.add(
              new Label(
                  swaps ? position.mirrored() : position, format.fill(values), format.param())));
      labeler.label(index, labels, kind);
    }
    return labeler.output();
  }
}
