package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.redact.verify.Verifier;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.write.Recording;
import java.util.ArrayList;
import java.util.List;

/**
 * A redacted file that has been verified, and what there is to report of it.
 *
 * @param query what it has been cleared of, which its name must not give away either
 */
public record Outcome(
    Recording pdf,
    Query query,
    int pages,
    Tally tally,
    Unsearched unsearched,
    int attachmentsKept,
    int matchesSpared,
    int needlesNotFound,
    Verifier.Proof proof) {

  public Report report(Report.Asked asked, Moment now) {
    Report.SecondOpinion secondOpinion = proof.secondOpinion();
    boolean isComplete =
        unsearched.isEmpty() && attachmentsKept == 0 && secondOpinion.pagesUnread().isEmpty();
    List<Place> checked = new ArrayList<>(List.of(Place.values()));
    if (attachmentsKept > 0) {
      checked.remove(Place.ATTACHMENTS);
    }
    return new Report(
        isComplete ? Report.Verdict.PASS : Report.Verdict.INCOMPLETE,
        now,
        pages,
        proof.inputSha256(),
        proof.outputSha256(),
        asked,
        tally,
        checked,
        unsearched.pictures,
        unsearched.unreadable,
        attachmentsKept,
        matchesSpared,
        needlesNotFound,
        secondOpinion);
  }
}
