package io.pdfworks.engine.redact;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Tally;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.write.Recording;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSString;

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
    Report.SecondOpinion secondOpinion) {

  private static final int CHUNK_BYTES = 1 << 18;

  public Report report(Report.Asked asked, Source input, Moment now, Progress progress)
      throws IOException {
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
        sha256(input, progress),
        sha256(pdf, progress),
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

  private static String sha256(Source source, Progress progress) throws IOException {
    MessageDigest digest = Digests.sha256();
    byte[] chunk = new byte[CHUNK_BYTES];
    for (long done = 0; done < source.length(); done += chunk.length) {
      progress.checkpoint();
      int count = (int) Math.min(chunk.length, source.length() - done);
      source.read(done, chunk, 0, count);
      digest.update(chunk, 0, count);
    }
    return new COSString(digest.digest()).toHexString().toLowerCase(Locale.ROOT);
  }
}
