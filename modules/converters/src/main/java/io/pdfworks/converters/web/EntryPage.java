package io.pdfworks.converters.web;

import io.pdfworks.converters.sandbox.Archives;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.Comparator;
import java.util.List;

/** Finds the page of a zip that its sender means. */
final class EntryPage {
  private EntryPage() {}

  static boolean isHtml(String path) {
    return path.matches("(?is).*\\.x?html?");
  }

  static String among(Assets assets, WebPrinter.Order order, Remarks remarks) {
    if (assets
        .find("[Content_Types].xml")
        .or(() -> assets.find("META-INF/manifest.xml"))
        .isPresent()) {
      throw TextFiles.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          order.fileName(),
          "is an Office document. Use office-to-pdf for it.");
    }
    List<String> pages =
        assets.paths().stream()
            .filter(path -> isHtml(path) || MarkdownPage.isNamed(path))
            .sorted(likeliestFirst())
            .toList();
    if (pages.isEmpty()) {
      throw TextFiles.refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          order.fileName(),
          "holds no .html or .md file. Zip the page together with the files that it uses.");
    }
    if (!order.entry().isEmpty()) {
      return named(order.entry(), assets, pages);
    }
    String chosen = pages.getFirst();
    List<String> rivals =
        pages.stream().skip(1).filter(path -> depth(path) <= depth(chosen)).toList();
    if (!rivals.isEmpty()) {
      remarks.add(
          Warnings.Code.FILE_SKIPPED,
          "Only %s was printed, and not %s. The option entry chooses another page."
              .formatted(Wording.quoted(chosen), listed(rivals)));
    }
    return chosen;
  }

  /** The folders above it may be left off. */
  private static String named(String wanted, Assets assets, List<String> pages) {
    String path = Archives.pathWithin(wanted).orElse("");
    return assets.find(path).isPresent()
        ? path
        : pages.stream()
            .filter(page -> page.endsWith("/" + path))
            .findFirst()
            .orElseThrow(() ->
                Options.invalid(
                    "entry", "names no file of the zip, which has " + listed(pages) + "."));
  }

  /** A page's own folder of assets may hold an index too, so depth counts before the name. */
  private static Comparator<String> likeliestFirst() {
    return Comparator.comparingLong(EntryPage::depth)
        .thenComparing(path -> !isHtml(path))
        .thenComparing(path -> !path.matches("(?is)(.*/)?(index|readme)\\.\\w+"))
        .thenComparing(Comparator.naturalOrder());
  }

  private static long depth(String path) {
    return path.chars().filter(c -> c == '/').count();
  }

  private static String listed(List<String> paths) {
    return Warnings.some(paths.stream().map(Wording::quoted).toList());
  }
}
