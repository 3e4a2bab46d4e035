package io.pdfworks.engine.image.frame;

/** Decodes data as it is asked for, so that no more than a row need be held. */
public interface Feed {
  /** Fills all of the array, or finds the data cut off or damaged. */
  void fill(byte[] into);
}
