package io.pdfworks.engine.redact.fonts;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.font.reading.PdfFont;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.resources.Snapshots;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Prunes a file whose font F1 has lost some text already, and scans it before and after. */
final class Pruning {
  final int dropped;
  final FontScan before;
  final FontScan after;
  final Answer answer;
  private final byte[] input;

  Pruning(byte[] input, byte[] lost) throws IOException {
    this.input = input;
    Snapshot file = Snapshots.of(input);
    Fonts fonts = new Fonts(new PackagedHost(), Snapshots.PROGRESS);
    PdfFont font = fonts.of(Snapshots.font(file, "F1"));
    Set<Letter> letters = new LinkedHashSet<>();
    for (int at = 0; at < lost.length; at += font.letterAt(lost, at).length()) {
      letters.add(font.letterAt(lost, at));
    }
    Map<COSDictionary, Set<Letter>> removed = Map.of(font.dictionary(), letters);
    dropped =
        FontPruner.prune(
            file, Usage.of(file, Snapshots.PROGRESS), removed, fonts, Snapshots.PROGRESS);
    answer = Snapshots.written(file);
    before = scan(input, removed);
    after = scan(answer.bytes, removed);
  }

  /** The scan objected and now does not, and PDFBox draws what it drew. */
  void assertCleanAndUnchanged() throws IOException {
    assertThat(before.survivors())
        .isNotEmpty()
        .allMatch(survivor -> survivor.place() == Place.FONTS);
    assertThat(after).isEqualTo(new FontScan(List.of(), 0));
    int[] drawn = pixels(input);
    assertThat(Arrays.stream(drawn).anyMatch(pixel -> pixel != -1)).isTrue();
    assertThat(Arrays.mismatch(pixels(answer.bytes), drawn)).isNegative();
  }

  private static FontScan scan(byte[] pdf, Map<COSDictionary, Set<Letter>> removed) {
    Snapshot file = Snapshots.of(pdf);
    return FontScan.of(
        file,
        Usage.of(file, Snapshots.PROGRESS),
        removed,
        new Fonts(new PackagedHost(), Snapshots.PROGRESS),
        Snapshots.PROGRESS);
  }

  private static int[] pixels(byte[] pdf) throws IOException {
    try (PDDocument document = org.apache.pdfbox.Loader.loadPDF(pdf)) {
      return new PDFRenderer(document).renderImage(0).getRGB(0, 0, 200, 100, null, 0, 200);
    }
  }
}
