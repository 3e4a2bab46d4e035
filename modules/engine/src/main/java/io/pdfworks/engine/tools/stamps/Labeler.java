package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.stamp.Stamper;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/**
 * Writes labels on the pages of one file, at the size asked for or as large as keeps them apart.
 */
final class Labeler {
  private static final int PDF_2 = 20;

  /** In ems, between two labels of a row. */
  private static final double GAP = 1;

  private final Workbench bench;
  private final Document document;
  private final Output output;
  private final Lettering lettering;
  private final Lettering.Style style;
  private final double margin;
  private final Stamper stamper;
  private final Map<Row, Stamp> stamps = new HashMap<>();

  /**
   * The labels at one height of a page.
   *
   * @param share of the page's height that it may take
   */
  private record Row(Size page, List<Label> labels, double share) {}

  Labeler(
      Workbench bench,
      Document document,
      Typesetter typesetter,
      Lettering.Style style,
      double margin) {
    this.bench = bench;
    this.document = document;
    this.style = style;
    this.margin = margin;
    output = bench.copyOf(document);
    stamper = new Stamper(bench.progress(), bench.warnings());
    Conformance conformance = new Conformance(output, document, bench.warnings());
    conformance.allowFor(style.color());
    lettering = new Lettering(typesetter, conformance.palette());
  }

  Output output() {
    return output;
  }

  /** The file's name as one line that can be written. */
  String fileName(String param) {
    return lettering.nameOf(document.file().input(), style.bold(), param);
  }

  /**
   * @param kind what the labels are, where PDF 2.0 has a better word than header or footer
   */
  void label(int index, List<Label> labels, Stamp.@Nullable Kind kind) {
    if (stamps.isEmpty()) {
      // Refuses a character that no font has before anything is written.
      labels.forEach(this::set);
    }
    Map<Alignment, List<Label>> rows = new LinkedHashMap<>();
    for (Label label : labels) {
      rows.computeIfAbsent(label.position().up(), _ -> new ArrayList<>()).add(label);
    }
    double share = rows.size() == 1 ? 1 : rows.containsKey(Alignment.CENTER) ? 1.0 / 3 : 0.5;
    COSDictionary page = output.pages().get(index).dictionary();
    List<Stamp> all = new ArrayList<>();
    rows.forEach((height, inRow) -> {
      Stamp.Kind plain = height == Alignment.END ? Stamp.Kind.HEADER : Stamp.Kind.FOOTER;
      Stamp.Kind said = kind != null && output.version() >= PDF_2 ? kind : plain;
      all.add(
          stamps.computeIfAbsent(
              new Row(Size.of(page), List.copyOf(inRow), share),
              row -> Stamp.lazy(said, () -> draw(row))));
    });
    stamper.over(page, all);
  }

  private Drawing draw(Row row) {
    List<Drawing> texts = row.labels().stream().map(this::set).toList();
    Size room =
        new Size(
            Alignment.room(row.page().width(), margin),
            Alignment.room(row.page().height(), margin) * row.share());
    double factor = Math.min(1, needed(row.labels(), texts).factorToFit(room));
    Shrinking.warnIfSeen(factor, document, bench.warnings());
    List<Drawing> placed = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      Matrix place =
          row.labels()
              .get(i)
              .position()
              .place(texts.get(i).size().times(factor), row.page(), margin);
      placed.add(texts.get(i).on(row.page(), List.of(Matrix.scaling(factor, factor).then(place))));
    }
    return placed.stream().reduce(Drawing::under).orElseThrow();
  }

  /** A label in the center stays there, so the wider of its neighbours counts for both sides. */
  private Size needed(List<Label> labels, List<Drawing> texts) {
    double center = 0;
    double sides = 0;
    double widestSide = 0;
    double height = 0;
    for (int i = 0; i < labels.size(); i++) {
      Size size = texts.get(i).size();
      height = Math.max(height, size.height());
      if (labels.get(i).position().across() == Alignment.CENTER) {
        center = size.width();
      } else {
        sides += size.width();
        widestSide = Math.max(widestSide, size.width());
      }
    }
    double gap = labels.size() > 1 ? GAP * style.fontSize() : 0;
    return new Size(center > 0 ? center + 2 * (widestSide + gap) : sides + gap, height);
  }

  private Drawing set(Label label) {
    return lettering.set(label.text(), style, label.position().across(), label.param());
  }
}
