package io.pdfworks.engine.image;

/** An image that cannot be decoded. The tool decides whether that ends its run. */
public final class UnreadableImageException extends RuntimeException {
  public enum Reason {
    CORRUPT,
    TOO_LARGE,
    UNSUPPORTED
  }

  private final Reason reason;

  /**
   * The message goes on from the image's name, gives no remedy and has no full stop: "is cut off".
   */
  public UnreadableImageException(Reason reason, String predicate) {
    super(predicate);
    this.reason = reason;
  }

  public static UnreadableImageException corrupt(String predicate) {
    return new UnreadableImageException(Reason.CORRUPT, predicate);
  }

  public static UnreadableImageException unsupported(String predicate) {
    return new UnreadableImageException(Reason.UNSUPPORTED, predicate);
  }

  public Reason reason() {
    return reason;
  }
}
