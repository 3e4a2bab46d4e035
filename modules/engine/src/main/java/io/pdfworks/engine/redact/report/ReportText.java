package io.pdfworks.engine.redact.report;

import static io.pdfworks.engine.run.Wording.count;

import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.search.Preset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report for people: what it says, and in which order. */
final class ReportText {
  private static final String TITLE = "Redaction report";

  private final Report report;
  private final Tally tally;
  private final Flow flow = new Flow();

  ReportText(Report report) {
    this.report = report;
    tally = report.tally();
  }

  byte[] pdf(Progress progress) {
    flow.title(TITLE, date(report.at()) + "  ·  A document of " + count(report.pages(), "page"));
    verdict();
    removed();
    notSearched();
    stillShown();
    fingerprints();
    flow.leaveFirstPage();
    places();
    byPage();
    return flow.pdf(
        TITLE, "This report holds no removed text and no search term.", report.at(), progress);
  }

  private void verdict() {
    if (report.verdict() == Report.Verdict.PASS) {
      flow.banner(
          Tint.GOOD,
          "Passed: what was marked is gone",
          "It was deleted from the file, not just covered. The finished file was then opened again"
              + " and checked, and none of it was found.");
    } else {
      flow.banner(
          Tint.CAUTION,
          "Incomplete: part of the document could not be checked",
          "What was found has been deleted from the file. But some of the document could not be"
              + " searched, so a person must look through the parts named below before it is shared.");
    }
  }

  private void removed() {
    flow.heading("What was removed");
    List<Tally.Kind> kinds =
        List.of(
            Tally.Kind.MATCHES,
            Tally.Kind.GLYPHS,
            Tally.Kind.IMAGES,
            Tally.Kind.DRAWINGS,
            Tally.Kind.ANNOTATIONS);
    flow.figures(
        kinds.stream().map(kind -> grouped(tally.total(kind))).toList(),
        kinds.stream().map(ReportText::name).toList());
    flow.paragraph(
        "The request named "
            + request()
            + ". Changes were made on "
            + count(tally.byPage().size(), "page")
            + ". Images and drawings lost only the part under a box.");
    if (report.needlesNotFound() > 0) {
      flow.bullet(
          "Searches that found nothing: "
              + report.needlesNotFound()
              + " of "
              + report.asked().needles()
              + ". A different spelling in the document would not have been removed.");
    }
    if (report.matchesSpared() > 0) {
      flow.bullet(
          "Matches that were left in on purpose, and can still be read: "
              + grouped(report.matchesSpared())
              + ".");
    }
  }

  private String request() {
    Report.Asked asked = report.asked();
    List<String> parts = new ArrayList<>();
    parts.add(count(asked.terms(), "search term"));
    parts.add(count(asked.patterns(), "pattern"));
    parts.add(count(asked.regions(), "marked area"));
    parts.removeIf(part -> part.startsWith("0 "));
    asked.presets().forEach(preset -> parts.add(name(preset)));
    return listed(parts);
  }

  private void notSearched() {
    flow.heading("What was not searched");
    if (report.asked().needles() == 0) {
      flow.paragraph(
          "Only marked areas were redacted. The same words may stand elsewhere on the pages.");
    } else {
      flow.paragraph(
          "Search reads text. It does not read words that are part of a picture or a drawing, such"
              + " as a photograph, a logo or a signature.");
    }
    pageBullet("Pages that are pictures, such as scans", report.picturePages());
    pageBullet("Pages with text that cannot be read as letters", report.unreadableTextPages());
    pageBullet("Pages that the second reader could not read", report.secondOpinion().pagesUnread());
    if (report.attachmentsKept() > 0) {
      flow.bullet("Attachments that were kept as they are: " + report.attachmentsKept() + ".");
    }
  }

  private void pageBullet(String which, List<Integer> pages) {
    List<String> ranges = new ArrayList<>();
    for (int first = 0, last = 0; first < pages.size(); first = ++last) {
      while (last + 1 < pages.size() && pages.get(last + 1) == pages.get(last) + 1) {
        last++;
      }
      ranges.add(pages.get(first) + (last > first ? "-" + pages.get(last) : ""));
    }
    if (!ranges.isEmpty()) {
      flow.bullet(which + ": " + listed(ranges) + ".");
    }
  }

  private void stillShown() {
    flow.heading("What a box still shows");
    flow.paragraph(
        "A box shows where something stood and roughly how long it was. With the words around it,"
            + " that can be enough to guess a short item, such as one name out of a few. If that"
            + " matters, redact the whole line or paragraph.");
  }

  private void fingerprints() {
    flow.heading("Which file this report is about");
    flow.paragraph(
        "A SHA-256 fingerprint changes if a single byte of a file does. Run the command for your"
            + " computer on the redacted file: if it prints the fingerprint below, in small or"
            + " capital letters, you hold the very file that was checked.");
    flow.code("Redacted file", report.outputSha256());
    flow.code("Original file", report.inputSha256());
    flow.code("On Windows", "certutil -hashfile \"file.pdf\" SHA256");
    flow.code("On a Mac or Linux", "shasum -a 256 \"file.pdf\"");
  }

  private void places() {
    flow.heading("Where the finished file was checked");
    Report.SecondOpinion opinion = report.secondOpinion();
    flow.paragraph(
        "A PDF can hold text in many places that no page shows. Each place marked below was checked"
            + " in the finished file. Then a second, independent PDF reader (pdf.js in a browser,"
            + " Apache PDFBox on a server) read the text of "
            + count(opinion.pagesRead(), "page")
            + " and looked into "
            + grouped(opinion.boxesDrawn())
            + (opinion.boxesDrawn() == 1 ? " box." : " boxes."));
    List<List<String>> rows = new ArrayList<>();
    for (Place place : Place.values()) {
      String state = report.checked().contains(place) ? "Checked" : "Not checked";
      rows.add(List.of(place.description(), grouped(tally.in(place)), state));
    }
    flow.table(300, List.of("Place", "Removed", "Afterwards"), rows);
  }

  private void byPage() {
    if (tally.byPage().isEmpty()) {
      return;
    }
    flow.heading("Page by page");
    flow.paragraph("Pages count from the first in the file, whatever number is printed on them.");
    List<List<String>> rows = new ArrayList<>();
    tally
        .byPage()
        .forEach((page, counts) ->
            rows.add(row(page.toString(), kind -> grouped(counts.getOrDefault(kind, 0)))));
    flow.table(40, row("Page", ReportText::name), rows);
  }

  private static List<String> row(String first, Function<Tally.Kind, String> cell) {
    return Stream.concat(Stream.of(first), Arrays.stream(Tally.Kind.values()).map(cell)).toList();
  }

  private static String name(Tally.Kind kind) {
    return switch (kind) {
      case REGIONS -> "Areas";
      case MATCHES -> "Matches";
      case GLYPHS -> "Characters";
      case IMAGES -> "Images";
      case DRAWINGS -> "Drawings";
      case ANNOTATIONS -> "Notes, fields";
      case BOXES -> "Boxes";
    };
  }

  private static String name(Preset preset) {
    return switch (preset) {
      case EMAIL -> "e-mail addresses";
      case PHONE -> "telephone numbers";
      case SSN -> "Social Security numbers";
      case CARD -> "payment card numbers";
      case IBAN -> "bank account numbers (IBAN)";
      case DATE -> "dates";
    };
  }

  private static String grouped(int number) {
    String counted = count(number, "");
    return counted.substring(0, counted.indexOf(' '));
  }

  private static String listed(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  private static String date(Moment at) {
    String time = Wording.padded(at.hour(), 2) + ":" + Wording.padded(at.minute(), 2);
    return at.day() + " " + at.monthName() + " " + at.year() + ", " + time + " UTC";
  }
}
