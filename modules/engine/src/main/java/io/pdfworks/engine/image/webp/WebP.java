package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.Feed;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Picture;
import io.pdfworks.engine.image.frame.PixelLayout;
import io.pdfworks.engine.image.frame.Pixels;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.tiff.Exif;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a WebP's container, and gives its image or the first frame of its animation. */
public final class WebP {
  private static final int FIRST_CHUNK_AT = 12;
  private static final int FRAME_HEADER_BYTES = 16;
  private static final Set<String> WANTED = Set.of("VP8 ", "VP8L", "ALPH", "ICCP", "EXIF", "ANMF");

  private final Map<String, FileBytes> chunks = new HashMap<>();
  private final ImageBudget budget;
  private int frames;

  private WebP(ImageBudget budget) {
    this.budget = budget;
  }

  public static Picture read(FileBytes bytes, ImageBudget budget) {
    FileBytes file = bytes.littleEndian();
    WebP webp = new WebP(budget);
    webp.index(file.slice(0, Math.min(file.length(), 8 + file.u32(4))).from(FIRST_CHUNK_AT));
    FileBytes firstFrame = webp.chunks.get("ANMF");
    if (firstFrame != null) {
      webp.index(firstFrame.from(FRAME_HEADER_BYTES));
    }
    return new Picture(List.of(webp.frame()), webp.frames > 1);
  }

  private void index(FileBytes list) {
    for (long at = 0; at + 8 <= list.length(); ) {
      budget.checkpoint();
      String type = list.text(at, 4);
      FileBytes content = list.slice(at + 8, list.u32(at + 4));
      if (WANTED.contains(type)) {
        chunks.putIfAbsent(type, content);
      }
      frames += type.equals("ANMF") ? 1 : 0;
      at += 8 + content.length() + content.length() % 2;
    }
  }

  private Frame frame() {
    FileBytes lossless = chunks.get("VP8L");
    FileBytes lossy = chunks.get("VP8 ");
    if (lossless != null && lossless.startsWith("/")) {
      long sizes = lossless.u32(1);
      int width = (int) (sizes & 0x3fff) + 1;
      int height = (int) ((sizes >> 14) & 0x3fff) + 1;
      boolean hasAlpha = ((sizes >> 28) & 1) == 1;
      return frame(width, height, () -> lossless(lossless.from(5), width, height, hasAlpha));
    }
    if (lossy != null && lossy.from(3).startsWith("\u009d\u0001*")) {
      int width = lossy.u16(6) & 0x3fff;
      int height = lossy.u16(8) & 0x3fff;
      return frame(width, height, () -> lossy(lossy, width, height));
    }
    throw UnreadableImageException.corrupt("is cut off or damaged before its pixel data");
  }

  private Frame frame(int width, int height, Supplier<Pixels> pixels) {
    budget.admit(width, height);
    Exif exif = Exif.of(chunks.get("EXIF"));
    return new Frame(width, height, exif.resolution(), exif.orientation(), pixels);
  }

  private Pixels lossless(FileBytes data, int width, int height, boolean hasAlpha) {
    int[] argb = Lossless.decode(data, width, height, budget);
    Feed rows =
        new Feed() {
          private int next;

          @Override
          public void fill(byte[] row) {
            for (int at = 0; at < row.length; at += 4) {
              int pixel = argb[next++];
              row[at] = (byte) (pixel >> 16);
              row[at + 1] = (byte) (pixel >> 8);
              row[at + 2] = (byte) pixel;
              row[at + 3] = (byte) (hasAlpha ? pixel >> 24 : 0xff);
            }
          }
        };
    return PixelLayout.rgba(colors()).pack(rows, width, height, budget);
  }

  /** PDF cannot hold VP8, and the bare pixels would take ten times the room. */
  private Pixels lossy(FileBytes data, int width, int height) {
    LossyHeader header = new LossyHeader(data);
    Raster rgb = Lossy.decode(header, width, height, budget);
    byte[] jpeg = Jpeg.encode(rgb, header.jpegQuality(), true, budget);
    FileBytes alpha = chunks.get("ALPH");
    return Pixels.ofJpeg(
        jpeg, colors(), alpha == null ? null : AlphaChunk.pack(alpha, width, height, budget));
  }

  private Colors colors() {
    FileBytes profile = chunks.get("ICCP");
    Colors rgb = Colors.of(Colors.Model.RGB);
    return profile == null ? rgb : rgb.withProfile(profile::toArray);
  }
}
