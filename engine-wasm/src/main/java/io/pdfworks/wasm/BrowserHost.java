package io.pdfworks.wasm;

import io.pdfworks.engine.Examiner;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The Worker can neither fetch nor draw. So a run that lacks a resource or its drawings ends by
 * saying so, and the page runs it again with them.
 */
final class BrowserHost implements Host, Renderer {
  /** Lasts as long as the Worker, so a font is copied into the module once. */
  private static final Map<String, byte[]> RESOURCES = new HashMap<>();

  /** The largest canvas of Chromium and Safari. */
  private static final long MOST_PIXELS = 1L << 28;

  private final Worker worker;
  private final Sink output;

  /** A pipeline gives several orders, whose drawings the page has end to end. */
  private int drawingsTaken;

  BrowserHost(Worker worker, Sink output) {
    this.worker = worker;
    this.output = output;
  }

  @Override
  public byte[] resource(String name) {
    return RESOURCES.computeIfAbsent(name, this::posted);
  }

  @Override
  public Renderer renderer() {
    return this;
  }

  @Override
  public Examiner examiner() {
    return new BrowserExaminer(worker.examiner());
  }

  @Override
  public long mostPixels() {
    return MOST_PIXELS;
  }

  /** A run that lacks its drawings leaves the PDF to draw as its output. */
  @Override
  public Drawing draw(Order order, int canvas) throws IOException {
    int place = drawingsTaken++;
    Int8Array drawn = worker.drawing(place);
    if (drawn == null) {
      order.writePdf(0, order.canvases().size(), output);
      throw new Lack(Outcomes.lacking(order));
    }
    if (canvas == 0) {
      // Damage is found by reading, and it is this run that warns of it.
      order.writePdf(0, order.canvases().size(), Sink.NOWHERE);
    }
    return new Drawing(drawn.copyToJavaArray(), worker.isIncomplete(place));
  }

  private byte[] posted(String name) {
    Int8Array bytes = worker.resource(name);
    if (bytes == null) {
      throw new Lack(Outcomes.lacking(name));
    }
    return bytes.copyToJavaArray();
  }
}
