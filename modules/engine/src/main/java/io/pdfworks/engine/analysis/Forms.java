package io.pdfworks.engine.analysis;

import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.scene.layout.Median;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Measures how a passage is set in its column. */
final class Forms {
  /** In ems. */
  private static final double FLUSH = 0.3;

  private Forms() {}

  static Form of(Passage passage) {
    List<TextLine> lines = passage.lines();
    if (passage.is(TextLine.Kind.TURNED) || passage.is(TextLine.Kind.ENTERED)) {
      return new Form(Form.Alignment.START, 0, 0, 0, lines.size(), passage.isRightToLeft());
    }
    Form.Alignment alignment =
        passage.role() == Role.CODE ? Form.Alignment.START : alignmentOf(passage);
    double first = passage.before(passage.first());
    double rest =
        lines.stream()
            .skip(1)
            .mapToDouble(passage::before)
            .min()
            .orElse(
                first
                    + (passage.isItem() && !passage.marker().isEmpty()
                        ? passage.first().hang()
                        : 0));
    if (passage.role() == Role.CODE) {
      first = Math.min(first, rest);
      rest = first;
    } else if (alignment == Form.Alignment.CENTER || alignment == Form.Alignment.END) {
      first = 0;
      rest = 0;
    }
    double flush = FLUSH * passage.size();
    return new Form(
        alignment,
        rest < flush ? 0 : rest,
        Math.abs(first - rest) < flush ? 0 : first - rest,
        leadingOf(passage),
        lines.size(),
        passage.isRightToLeft());
  }

  /** 0 for a single line. */
  static double leadingOf(Passage passage) {
    List<TextLine> lines = passage.lines();
    List<Integer> lower = IntStream.range(1, lines.size()).boxed().toList();
    return lower.isEmpty()
        ? 0
        : Math.max(0, Median.of(lower, at -> lines.get(at).base() - lines.get(at - 1).base()));
  }

  private static Form.Alignment alignmentOf(Passage passage) {
    List<TextLine> lines = passage.lines();
    double flush = FLUSH * passage.size();
    Form.Alignment known = passage.alignment();
    if (known != null) {
      return passage.isItem() ? Form.Alignment.START : known;
    }
    if (!passage.isItem() && passage.isCentred()) {
      return Form.Alignment.CENTER;
    }
    boolean startsFlush =
        lines.size() > 1
            && spread(lines.subList(lines.size() > 2 ? 1 : 0, lines.size()), passage::before)
                < flush;
    double before = lines.stream().mapToDouble(passage::before).max().orElse(0);
    if (!passage.isItem()
        && !startsFlush
        && spread(lines, passage::after) < flush
        && passage.after(passage.last()) < 2 * flush
        && before
            > passage.after(passage.last())
                + Math.min(5 * passage.size(), passage.column().width() / 10)) {
      return Form.Alignment.END;
    }
    boolean endsFlush =
        lines.size() > 2
            ? spread(lines.subList(0, lines.size() - 1), passage::after) < flush
            : lines.size() == 2
                && passage.after(passage.first()) < flush / 3
                && passage.column().height() > 3 * passage.box().height();
    return endsFlush ? Form.Alignment.JUSTIFIED : Form.Alignment.START;
  }

  private static double spread(List<TextLine> lines, ToDoubleFunction<TextLine> measure) {
    return lines.stream().mapToDouble(measure).max().orElse(0)
        - lines.stream().mapToDouble(measure).min().orElse(0);
  }
}
