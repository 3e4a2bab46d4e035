package io.pdfworks.engine.write;

import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/** An object of a {@link Snapshot}. Compare by identity. */
public final class Node extends COSObject {
  private final int number;
  private final COSName role;
  private @Nullable COSBase value;

  Node(int number, COSName role) {
    super((COSBase) null);
    this.number = number;
    this.role = role;
  }

  /** Differs from that of every other node of its snapshot. */
  public int number() {
    return number;
  }

  /** The key under which it was first found, such as /FontFile2. */
  public COSName role() {
    return role;
  }

  @Override
  public @Nullable COSBase getObject() {
    return value;
  }

  public void set(@Nullable COSBase other) {
    value = other;
  }

  @Override
  public boolean isObjectNull() {
    return value == null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return number;
  }
}
