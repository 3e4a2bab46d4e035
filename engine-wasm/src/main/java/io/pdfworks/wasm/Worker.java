package io.pdfworks.wasm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.Int8Array;

/** The Worker's side of a run. Bytes cross as {@code Int8Array}, which alone is copied in bulk. */
public interface Worker extends JSObject {
  Int8Array read(int file, double position, int count);

  void write(Int8Array bytes);

  void copy(int file, double position, int count);

  void progress(int percent, String stage);

  @Nullable Int8Array resource(String name);

  @Nullable Int8Array drawing(int place);

  boolean isIncomplete(int place);

  Examination examiner();

  /** The {@code ExaminerHost} of {@code wasm.ts}. */
  interface Examination extends JSObject {
    void begin(double size);

    void put(Int8Array bytes, double at);

    void order(String json);

    boolean awaitOpinion();

    @Nullable String text(int page);

    @Nullable JSArrayReader<JSNumber> glyphs(int probe);

    @Nullable JSArrayReader<JSNumber> darkShares(int probe);
  }
}
