package io.pdfworks.engine.paperwork;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.csv.Table;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.content.GlyphRemoval;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.signature.Verification;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.tools.document.Enclosure;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What signature requests need done to files. No tool offers it, so the browser's module has none
 * of it.
 */
public final class Paperwork {
  private static final Source BLANK_PAGE =
      Source.of(
          "value",
          "%PDF-1.7\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj\ntrailer<</Root 1 0 R>>"
              .getBytes(ISO_8859_1));

  /** A CSV file. Rows are by their numbers in a spreadsheet. */
  public record Rows(List<String> header, SortedMap<Integer, List<String>> cells) {}

  private interface Work<T> {
    T on(Workbench bench) throws IOException;
  }

  private final Limits limits;
  private final Host host;
  private final Monitor monitor;
  private final long nowMillis;

  public Paperwork(Limits limits, Host host, Monitor monitor, long nowMillis) {
    this.limits = limits;
    this.host = host;
    this.monitor = monitor;
    this.nowMillis = nowMillis;
  }

  public int pageCount(Source pdf, String password) throws IOException {
    return run(
        List.of(pdf), unlocking(password), Sink.NOWHERE, bench -> bench.document().pages().size());
  }

  public Survey survey(Source pdf, String password) throws IOException {
    return run(
        List.of(pdf),
        unlocking(password),
        Sink.NOWHERE,
        bench -> Survey.of(bench.document(), host, bench.progress()));
  }

  public Result join(List<Source> pdfs, String password, Sink sink) throws IOException {
    return new Engine(limits, host)
        .run(new Request("merge", pdfs, unlocking(password).toString(), nowMillis), sink, monitor);
  }

  /** Flattens the file and takes its tags out, so that signers see just what will be sealed. */
  public Result settle(Source pdf, String password, Survey survey, Sink sink) throws IOException {
    List<Edit> removals =
        survey.tags().stream()
            .map(tag -> tag.place().page())
            .distinct()
            .<Edit>map(page -> new GlyphRemoval(page, TextTags::glyphsIn))
            .toList();
    return run(
        List.of(pdf),
        unlocking(password).add("flatten", true),
        sink,
        bench -> new Editing(bench).answer("settled", removals));
  }

  /** Refuses now what {@link #stamp} could not draw in full. */
  public void requireDrawable(Mark mark, Sheet sheet) throws IOException {
    if (mark.kind() == Mark.Kind.TEXT) {
      new Scribe(host).requireRoom(mark.value(), mark.place().seenOn(sheet.frame()));
    } else if (mark.kind() == Mark.Kind.SIGNATURE) {
      stamp(
          BLANK_PAGE,
          List.of(new Mark(mark.kind(), new Place(1, 0, 0, 200, 50), mark.value())),
          Sink.NOWHERE);
    }
  }

  public Result stamp(Source pdf, List<Mark> marks, Sink sink) throws IOException {
    return run(
        List.of(pdf),
        Json.object(),
        sink,
        bench -> {
          Scribe scribe = new Scribe(host);
          JsonArray edits = Json.array();
          for (Mark mark : marks) {
            edits.add(
                scribe.edit(
                    mark, PageFrame.of(bench.document().pages().get(mark.place().page() - 1))));
          }
          // Not as an option, whose size is limited.
          return new Editing(bench)
              .answer("signed", Editing.EDITS.type().reader().read(edits, "value"));
        });
  }

  public Result attachTrail(Source pdf, byte[] json, Sink sink) throws IOException {
    return run(
        List.of(pdf, Source.of(Verification.TRAIL, json)),
        Json.object(),
        sink,
        bench ->
            bench
                .answers()
                .pdf("attached", Enclosure.addedTo(bench, "The audit trail, up to the seal")));
  }

  public Rows readCsv(Source csv, Predicate<String> isKnownColumn, int mostRows)
      throws IOException {
    return run(
        List.of(csv),
        Json.object(),
        Sink.NOWHERE,
        bench -> {
          Table table =
              Table.read(bench.files().bytes(0), isKnownColumn, mostRows, bench.progress());
          SortedMap<Integer, List<String>> cells = new TreeMap<>();
          table
              .rows()
              .forEach(row ->
                  cells.put(
                      row.number(),
                      IntStream.range(0, table.header().cells().size())
                          .mapToObj(row::cell)
                          .toList()));
          return new Rows(table.header().cells(), cells);
        });
  }

  private <T> T run(List<Source> files, JsonObject given, Sink sink, Work<T> work)
      throws IOException {
    List<Option<?>> declared = Editing.optionsWith();
    declared.addAll(Passwords.OPTIONS);
    Options options = Options.parse(given.toString(), declared, limits.optionsBytes());
    try {
      return work.on(
          Workbench.of(
              new Request("paperwork", files, "", nowMillis),
              options,
              limits,
              host,
              sink,
              monitor));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      Engine.forgetNames();
    }
  }

  private static JsonObject unlocking(String password) {
    return Json.object().add("password", password);
  }
}
