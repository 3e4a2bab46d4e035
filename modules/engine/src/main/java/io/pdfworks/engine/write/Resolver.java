package io.pdfworks.engine.write;

import io.pdfworks.engine.read.SourceObject;
import io.pdfworks.engine.read.Sourced;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** Says what stands in the result for each value of the inputs. */
record Resolver(Output.Overlay overlay, ObjectQueue queue) {
  /** What is to be written for an object; null for nothing. */
  @Nullable COSBase contentOf(COSObject reference) {
    return view(
        switch (reference) {
          case SourceObject source -> source.peek();
          case LateObject late -> late.maker().make(queue::includes);
          default -> reference.getObject();
        });
  }

  /** A dictionary that was an object of its own in its file stays one, wherever it is put. */
  @Nullable COSBase member(@Nullable COSBase value) {
    if (value instanceof SourceObject reference) {
      return reference.exists() ? reference : null;
    }
    if (value instanceof COSDictionary dictionary) {
      SourceObject origin = Sourced.originOf(dictionary);
      return origin == null ? view(dictionary) : origin;
    }
    return value;
  }

  private @Nullable COSBase view(@Nullable COSBase value) {
    return value instanceof COSDictionary dictionary && value instanceof Sourced sourced
        ? overlay.view(sourced.file(), dictionary)
        : value;
  }
}
