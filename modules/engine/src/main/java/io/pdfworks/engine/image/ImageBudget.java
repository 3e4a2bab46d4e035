package io.pdfworks.engine.image;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Progress;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** What decoding may spend. Every array whose size a file decides comes from here. */
public record ImageBudget(int megapixels, Progress progress) {
  /** A browser gives WebAssembly no larger array. */
  private static final long MOST_BYTES = (1 << 30) - 64;

  /** Call this as soon as a header is read. */
  public void admit(long width, long height) {
    if (width <= 0 || height <= 0) {
      throw UnreadableImageException.corrupt("has no width or height");
    }
    if ((double) width * height > megapixels * 1e6) {
      throw tooLarge("has more than " + megapixels + " megapixels, which is the limit");
    }
  }

  public Raster raster(int width, int height, int channels, int bits) {
    admit(width, height);
    long rowBytes = ((long) width * channels * bits + 7) / 8;
    return new Raster(width, height, channels, bits, allocate(rowBytes * height, byte[]::new));
  }

  /** An array that the heap cannot hold fails alone, before anything else is short of memory. */
  public <T> T allocate(long length, IntFunction<T> array) {
    if (length < 0 || length > MOST_BYTES) {
      throw tooLarge("needs more than 1 GB of memory, which is the most there can be");
    }
    return attempt(() -> array.apply((int) length));
  }

  /** For work that finds its own memory, as a stream's filters do. */
  public <T> T attempt(Supplier<T> work) {
    try {
      return work.get();
    } catch (OutOfMemoryError e) {
      throw tooLarge("needs more memory than there is");
    } catch (ToolException e) {
      if (e.code() == ToolException.Code.LIMIT_EXCEEDED) {
        throw tooLarge("unpacks to more than the limit for one stream");
      }
      throw e;
    }
  }

  /** Call this at least once for each row. */
  public void checkpoint() {
    progress.checkpoint();
  }

  private static UnreadableImageException tooLarge(String predicate) {
    return new UnreadableImageException(UnreadableImageException.Reason.TOO_LARGE, predicate);
  }
}
