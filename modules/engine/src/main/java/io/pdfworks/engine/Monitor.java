package io.pdfworks.engine;

/** Hears how a run is going, and can stop it. */
public interface Monitor {
  Monitor NONE = new Monitor() {};

  /**
   * Called when the percentage grows or the stage changes.
   *
   * @param stage {@code reading}, {@code writing}, or a name of the tool's own
   */
  default void progress(int percent, String stage) {}

  /** Called for each page or picture that OCR has read. */
  default void pageRecognized() {}

  /** Called once Bates numbers have been given to so many pages. */
  default void pagesNumbered(int count) {}

  /**
   * Asked often, so it must be cheap. Once it is true, the run ends with a {@link
   * CanceledException}.
   */
  default boolean isCanceled() {
    return false;
  }
}
