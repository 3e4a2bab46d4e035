package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.font.reading.Letter;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.redact.fonts.FontScan;
import io.pdfworks.engine.redact.marking.Queries;
import io.pdfworks.engine.redact.report.Report;
import io.pdfworks.engine.resources.Usage;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.PageLists;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.scene.Abridgment;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.scrub.StringScan;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.Snapshot;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSString;

/**
 * Opens the written bytes as any reader would. It sees nothing of the draft that they came from.
 */
public final class Verifier {
  private static final String REMEDY = "Mark the place as a region, or print the file to a new PDF";
  private static final int CHUNK_BYTES = 1 << 18;
  private static final int FIRST_PERCENT = 62;
  private static final int PERCENT_FOR_EACH_READING = 18;

  /**
   * What the file is checked against.
   *
   * @param pages one for each
   */
  public record Brief(
      Source input,
      List<Expectation> pages,
      Queries queries,
      Map<COSDictionary, Set<Letter>> removedLetters,
      boolean keepsAttachments) {}

  /** Ties what was checked to the very bytes. */
  public record Proof(
      String inputSha256, String outputSha256, Report.SecondOpinion secondOpinion) {}

  private final Source pdf;
  private final Brief brief;
  private final Host host;
  private final ImageBudget budget;
  private final Progress progress;
  private final Document output;

  public Verifier(Source pdf, Brief brief, Host host, Limits limits, ImageBudget budget) {
    this.pdf = pdf;
    this.brief = brief;
    this.host = host;
    this.budget = budget;
    progress = budget.progress();
    Loader loader = new Loader(limits, progress);
    output = new Document(loader.open(loader.admit(pdf, 0), ""));
  }

  /** Throws {@code redaction_verification_failed} unless nothing is left. */
  public Proof verify() throws IOException {
    int pages = brief.pages.size();
    if (output.pages().size() != pages) {
      throw refusal("The result has lost pages");
    }
    SecondOpinion second = new SecondOpinion(output, brief.pages, progress);
    try (Examiner.Opinion opinion =
        host.examiner().examine(second.order(pdf), progress.cancellation())) {
      List<SecondOpinion.Allowance> allowances = checkOurselves(second);
      // The second reader may still be at work, so this costs no time.
      String input = sha256(brief.input);
      String written = sha256(pdf);
      List<Survivor> seen = new ArrayList<>();
      for (int page = 1; page <= pages; page++) {
        Place place = second.judge(page, opinion, allowances.get(page - 1));
        if (place != null) {
          seen.add(new Survivor(place, page));
        }
        progress.working(FIRST_PERCENT + PERCENT_FOR_EACH_READING * (pages + page) / pages);
      }
      requireNone(seen, "A second reader still found something to remove in the result");
      return new Proof(input, written, second.summary());
    }
  }

  private List<SecondOpinion.Allowance> checkOurselves(SecondOpinion second) {
    Fonts fonts = new Fonts(host, progress);
    ContentCheck content = new ContentCheck(output, brief.queries, fonts, budget);
    List<SecondOpinion.Allowance> allowances = new ArrayList<>();
    try {
      for (int page = 1; page <= brief.pages.size(); page++) {
        allowances.add(content.page(page, brief.pages.get(page - 1), second.probedOn(page)));
        progress.working(FIRST_PERCENT + PERCENT_FOR_EACH_READING * page / brief.pages.size());
      }
      content.theRest();
    } catch (UnreadableContentException e) {
      throw refusal("Some content of the result " + e.getMessage());
    }
    List<Survivor> survivors = new ArrayList<>(content.survivors);
    survivors.addAll(
        StringScan.survivors(output, brief.queries.inStrings(), brief.keepsAttachments, progress));
    survivors.addAll(lettersLeft(fonts, content.abridged));
    requireNone(survivors, "Something to remove was still in the result");
    return allowances;
  }

  private List<Survivor> lettersLeft(Fonts fonts, Abridgment abridged) {
    if (brief.removedLetters.isEmpty()) {
      return List.of();
    }
    Output all =
        Assembler.assemble(
            Pick.run(output, 0, output.pages().size()), BookmarkPolicy.DROP, new Warnings());
    Snapshot written = new Snapshot(all, Moment.ofEpochMillis(0), progress);
    return FontScan.of(
            written, Usage.of(written, abridged, progress), brief.removedLetters, fonts, progress)
        .survivors();
  }

  private String sha256(Source source) throws IOException {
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

  private void requireNone(List<Survivor> survivors, String finding) {
    Map<Place, SortedSet<Integer>> pages = new TreeMap<>();
    for (Survivor survivor : survivors) {
      SortedSet<Integer> own = pages.computeIfAbsent(survivor.place(), _ -> new TreeSet<>());
      if (survivor.page() > 0) {
        own.add(survivor.page());
      }
    }
    List<String> places = new ArrayList<>();
    pages.forEach((place, own) ->
        places.add(
            Wording.quoted(place.description())
                + (own.isEmpty() ? "" : " on " + PageLists.named(own))));
    if (!places.isEmpty()) {
      boolean isAttached = brief.keepsAttachments && pages.containsKey(Place.ATTACHMENTS);
      throw refusal(
          finding + ": " + String.join("; ", places),
          isAttached ? "Turn “keepAttachments” off" : REMEDY);
    }
  }

  private static ToolException refusal(String finding) {
    return refusal(finding, REMEDY);
  }

  private static ToolException refusal(String finding, String remedy) {
    return new ToolException(
        ToolException.Code.REDACTION_VERIFICATION_FAILED,
        null,
        finding + ". It was discarded, and your file is as it was. " + remedy + ", and try again.");
  }
}
