package io.pdfworks.engine.redact.report;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Preset;
import java.util.List;

/**
 * What a redaction did and what it checked. It is made to be forwarded, so it holds counts and no
 * file name, term or removed text.
 *
 * @param picturePages those that search could not see into
 * @param matchesSpared those that the user chose to leave
 */
public record Report(
    Verdict verdict,
    Moment at,
    int pages,
    String inputSha256,
    String outputSha256,
    Asked asked,
    Tally tally,
    List<Place> checked,
    List<Integer> picturePages,
    List<Integer> unreadableTextPages,
    int attachmentsKept,
    int matchesSpared,
    int needlesNotFound,
    SecondOpinion secondOpinion) {

  /** A redaction that fails its checks gives no file, and so no report. */
  public enum Verdict {
    PASS,
    INCOMPLETE
  }

  /** How many of each the user gave. */
  public record Asked(int terms, int patterns, List<Preset> presets, int regions) {
    int needles() {
      return terms + patterns + presets.size();
    }
  }

  /** What the host's own PDF reader looked at. */
  public record SecondOpinion(int pagesRead, int boxesDrawn, List<Integer> pagesUnread) {}

  /** The PDF and the JSON. Neither needs a font or any other resource. */
  public List<Result.Artifact> artifacts(String stem, Progress progress) {
    return List.of(
        new Result.Artifact(
            "redaction_report",
            stem + "-report.pdf",
            FileType.PDF.mediaType(),
            new ReportText(this).pdf(progress.muted())),
        Result.Artifact.ofText(
            "redaction_report_json",
            stem + "-report.json",
            "application/json",
            ReportJson.of(this).toString()));
  }
}
