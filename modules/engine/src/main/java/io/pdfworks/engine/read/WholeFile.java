package io.pdfworks.engine.read;

import org.apache.pdfbox.cos.COSDictionary;

/** An input of any kind as the data of a stream. */
public final class WholeFile {
  private WholeFile() {}

  /** The writer copies it from the file without holding it. */
  public static SourceStream asStream(InputFile file) {
    return new SourceStream(
        file, new COSDictionary(), new SourceStream.Extent(0, file.length()), null, null);
  }
}
