package io.pdfworks.engine.read;

import io.pdfworks.engine.cos.Cos;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/** Looks at an input's objects without holding on to them, which keeps memory flat. */
public final class Peek {
  private Peek() {}

  public static @Nullable COSBase at(@Nullable COSBase value) {
    return value instanceof SourceObject reference ? reference.peek() : Cos.resolve(value);
  }

  /** Empty where the value is no dictionary. */
  public static COSDictionary dictionary(@Nullable COSBase value) {
    return at(value) instanceof COSDictionary dictionary ? dictionary : new COSDictionary();
  }

  /** The same for an object and for a reference to it, however often it is read. */
  public static @Nullable COSBase identity(@Nullable COSBase value) {
    COSBase content = value instanceof SourceObject ? value : Cos.resolve(value);
    SourceObject origin = content instanceof COSDictionary own ? Sourced.originOf(own) : null;
    return origin == null ? content : origin;
  }
}
