package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.SourceObject;
import io.pdfworks.engine.read.Sourced;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** Looks at an input's objects without holding on to them, which keeps memory flat. */
final class Peek {
  private Peek() {}

  static @Nullable COSBase at(@Nullable COSBase value) {
    return value instanceof SourceObject reference ? reference.peek() : Cos.resolve(value);
  }

  /** Empty where the value is no dictionary. */
  static COSDictionary dictionary(@Nullable COSBase value) {
    return at(value) instanceof COSDictionary dictionary ? dictionary : new COSDictionary();
  }

  /** The same for an object and for a reference to it, however often it is read. */
  static @Nullable COSBase identity(@Nullable COSBase value) {
    COSBase content = value instanceof SourceObject ? value : Cos.resolve(value);
    SourceObject origin = content instanceof COSDictionary own ? Sourced.originOf(own) : null;
    return origin == null ? content : origin;
  }
}
