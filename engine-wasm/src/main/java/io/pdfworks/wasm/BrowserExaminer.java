package io.pdfworks.wasm;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.geometry.Bounds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.Int8Array;

/** Hands the file to pdf.js, which reads it in other Workers until the first answer is wanted. */
record BrowserExaminer(Worker.Examination examination) implements Examiner, Examiner.Opinion {
  private static final int MOST_AT_ONCE = 1 << 20;

  @Override
  public Opinion examine(Order order, Monitor monitor) throws IOException {
    Source pdf = order.pdf();
    examination.begin((double) pdf.length());
    for (long at = 0; at < pdf.length(); at += MOST_AT_ONCE) {
      byte[] piece = new byte[(int) Math.min(MOST_AT_ONCE, pdf.length() - at)];
      pdf.read(at, piece, 0, piece.length);
      examination.put(Int8Array.copyFromJavaArray(piece), (double) at);
    }
    examination.order(json(order));
    return this;
  }

  @Override
  public @Nullable String text(int page) {
    await();
    return examination.text(page);
  }

  @Override
  public @Nullable List<Sighting> sightings(int probe) {
    await();
    JSArrayReader<JSNumber> glyphs = examination.glyphs(probe);
    JSArrayReader<JSNumber> darkShares = examination.darkShares(probe);
    if (glyphs == null || darkShares == null) {
      return null;
    }
    List<Sighting> sightings = new ArrayList<>();
    for (int area = 0; area < glyphs.getLength(); area++) {
      sightings.add(new Sighting(glyphs.get(area).intValue(), darkShares.get(area).doubleValue()));
    }
    return sightings;
  }

  /** The page stops pdf.js when the run ends. */
  @Override
  public void close() {}

  private void await() {
    if (!examination.awaitOpinion()) {
      throw new Lack(Outcomes.lackingOpinion());
    }
  }

  private static String json(Order order) {
    JsonArray probes = Json.array();
    for (Probe probe : order.probes()) {
      JsonArray areas = Json.array();
      for (Bounds area : probe.areas()) {
        areas.add(Json.array(area.left(), area.bottom(), area.right(), area.top()));
      }
      probes.add(Json.object().add("page", probe.page()).add("areas", areas));
    }
    return Json.object()
        .add("pages", order.pages())
        .add("wantsText", order.wantsText())
        .add("probes", probes)
        .toString();
  }
}
