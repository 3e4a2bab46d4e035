package io.pdfworks.engine.write;

import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSObject;

/** An object that is made when its turn comes to be written, and is then let go. */
public final class LazyObject extends COSObject {
  private final Supplier<? extends COSBase> maker;

  public LazyObject(Supplier<? extends COSBase> maker) {
    super((COSBase) null);
    this.maker = maker;
  }

  /** Makes it anew on each call. */
  @Override
  public COSBase getObject() {
    return maker.get();
  }
}
