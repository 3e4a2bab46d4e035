package io.pdfworks.converters.web;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.facilities.WebPrinter;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;

/** One job in its tab: open the page, bend its rules to the options, and print. */
record Printing(Tab tab, Site site, WebPrinter.Order order, Remarks remarks) {
  private static final String PREPARE = Resources.text("prepare.js");
  private static final int CHUNK_BYTES = 4 << 20;

  void printTo(Path pdf, Duration scriptTimeLimit) throws IOException {
    Sheet sheet = new Sheet(order.layout());
    PageEvents events = new PageEvents(tab, new Requests(tab, site, remarks), remarks);
    Scripts scripts = new Scripts(tab, events, scriptTimeLimit);
    tab.listen(events);
    tab.tell("Emulation.setDeviceMetricsOverride", sheet.window());
    tab.tell("Emulation.setEmulatedMedia", sheet.media());
    scripts.open(Addresses.of(site.entry()), order.timestampMillis());
    try {
      note(prepare(scripts, sheet.overrides().add("title", order.title())));
      JsonObject printing =
          sheet
              .printing()
              .add("pageRanges", "1-" + order.mostPages())
              .add("transferMode", "ReturnAsStream");
      save(scripts.call("Page.printToPDF", printing).getString("stream", ""), pdf);
    } catch (DevTools.Refusal refusal) {
      throw new ToolException(
          ToolException.Code.CONVERSION_FAILED,
          "file[0]",
          "The browser could not print %s (%s). Check its @page rule, or give paper and margin."
              .formatted(Wording.quoted(order.fileName()), refusal.getMessage()));
    }
    scripts.warn(remarks);
  }

  /** In a world of its own, where the page's scripts have redefined nothing. */
  private JsonObject prepare(Scripts scripts, JsonObject overrides) throws IOException {
    int world =
        scripts
            .call("Page.createIsolatedWorld", Json.object().add("frameId", tab.id()))
            .getInt("executionContextId", 0);
    JsonObject evaluation =
        Scripts.evaluation(Resources.call(PREPARE, overrides)).add("contextId", world);
    if (Scripts.valueOf(scripts.call("Runtime.evaluate", evaluation)) instanceof JsonObject found) {
      return found;
    }
    throw new DevTools.Refusal("it is not a web page");
  }

  private void note(JsonObject found) {
    if (found.get("brokenPictures") instanceof JsonArray addresses) {
      addresses.forEach(address ->
          remarks.notLoaded(
              address.asString(), "it is damaged, or is no picture that a browser shows."));
    }
    if (found.getBoolean("lacksMarginBoxes", false)) {
      throw new ToolException(
          ToolException.Code.UNAVAILABLE,
          null,
          "A header or footer needs Chromium 131 or later on the server. Add it afterwards with header-footer.");
    }
    int fittingScale = found.getInt("fittingScale", 0);
    if (fittingScale > 0) {
      remarks.add(
          Warnings.Code.TEXT_OVERFLOWS,
          "The page is too wide for the paper, and is cut off at the side. Choose landscape, larger paper, or a scale of %d."
              .formatted(fittingScale));
    }
  }

  private void save(String stream, Path pdf) throws IOException {
    try (OutputStream out = Files.newOutputStream(pdf)) {
      JsonObject chunk;
      do {
        chunk = tab.call("IO.read", Json.object().add("handle", stream).add("size", CHUNK_BYTES));
        out.write(Base64.getDecoder().decode(chunk.getString("data", "")));
      } while (!chunk.getBoolean("eof", true));
    }
  }
}
