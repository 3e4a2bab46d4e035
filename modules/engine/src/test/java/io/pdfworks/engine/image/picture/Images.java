package io.pdfworks.engine.image.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.ImageIo;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** Makes pictures with ImageIO, and reads what became of them with PDFBox. */
public final class Images {
  public enum Kind {
    GRAY_1,
    GRAY_2,
    GRAY_4,
    GRAY_8,
    GRAY_16,
    GRAY_ALPHA,
    PALETTE_4,
    PALETTE_8,
    RGB,
    RGB_16,
    RGBA,
    RGBA_16
  }

  private Images() {}

  /** Runs of random samples, so that every coder has something to shorten. */
  public static BufferedImage random(Kind kind, int width, int height, long seed) {
    Random random = new Random(seed);
    BufferedImage image = type(kind, random).createBufferedImage(width, height);
    int[] pixel = new int[image.getRaster().getNumBands()];
    for (int at = 0; at < width * height; at++) {
      for (int band = 0; band < pixel.length && random.nextInt(3) > 0; band++) {
        pixel[band] = random.nextInt(1 << image.getSampleModel().getSampleSize(band));
      }
      image.getRaster().setPixel(at % width, at / width, pixel);
    }
    return image;
  }

  public static byte[] write(String format, BufferedImage... pages) throws IOException {
    return write(format, (_, _) -> {}, pages);
  }

  public static byte[] write(
      String format,
      BiConsumer<ImageWriteParam, ImageOutputStream> settings,
      BufferedImage... pages)
      throws IOException {
    ImageWriter writer = ImageIo.writer(format);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageWriteParam param = writer.getDefaultWriteParam();
      settings.accept(param, out);
      writer.setOutput(out);
      if (pages.length == 1) {
        writer.write(null, new IIOImage(pages[0], null, null), param);
      } else {
        writer.prepareWriteSequence(null);
        for (BufferedImage page : pages) {
          writer.writeToSequence(new IIOImage(page, null, null), param);
        }
        writer.endWriteSequence();
      }
    }
    return bytes.toByteArray();
  }

  public static void compress(ImageWriteParam param, String type) {
    param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    param.setCompressionType(type);
  }

  public static BufferedImage read(byte[] file) throws IOException {
    return ImageIo.reader(file).read(0);
  }

  public static Answer toPdf(byte[]... files) {
    return Run.tool("images-to-pdf", "{}", files);
  }

  public static PDImageXObject on(Answer answer, int page) throws IOException {
    return (PDImageXObject)
        answer.document().getPage(page - 1).getResources().getXObject(Cos.name("Picture"));
  }

  public static byte[] storedData(Answer answer) throws IOException {
    return on(answer, 1).getCOSObject().createRawInputStream().readAllBytes();
  }

  public static BufferedImage shown(byte[] file) throws IOException {
    return on(toPdf(file), 1).getImage();
  }

  /** The most by which any channel of any pixel differs, from 0 to 255. */
  public static int difference(BufferedImage one, BufferedImage other) {
    assertThat(List.of(one.getWidth(), one.getHeight()))
        .isEqualTo(List.of(other.getWidth(), other.getHeight()));
    int most = 0;
    for (int at = 0; at < one.getWidth() * one.getHeight() * 4; at++) {
      most = Math.max(most, Math.abs(sample(one, at / 4, at % 4) - sample(other, at / 4, at % 4)));
    }
    return most;
  }

  /** Red, green, blue or opacity as stored: {@code getRGB} would take gray for linear light. */
  private static int sample(BufferedImage image, int pixel, int channel) {
    int x = pixel % image.getWidth();
    int y = pixel / image.getWidth();
    if (image.getColorModel() instanceof IndexColorModel) {
      return (Integer.rotateLeft(image.getRGB(x, y), 8) >> (24 - 8 * channel)) & 0xff;
    }
    int colors = image.getColorModel().getNumColorComponents();
    if (channel == 3 && !image.getColorModel().hasAlpha()) {
      return 0xff;
    }
    int band = channel == 3 ? colors : channel % colors;
    return image.getRaster().getSample(x, y, band)
        >> (image.getSampleModel().getSampleSize(band) - 8);
  }

  private static ImageTypeSpecifier type(Kind kind, Random random) {
    return switch (kind) {
      case GRAY_1 -> ImageTypeSpecifier.createGrayscale(1, DataBuffer.TYPE_BYTE, false);
      case GRAY_2 -> ImageTypeSpecifier.createGrayscale(2, DataBuffer.TYPE_BYTE, false);
      case GRAY_4 -> ImageTypeSpecifier.createGrayscale(4, DataBuffer.TYPE_BYTE, false);
      case GRAY_8 -> interleaved(1, DataBuffer.TYPE_BYTE);
      case GRAY_16 -> interleaved(1, DataBuffer.TYPE_USHORT);
      case GRAY_ALPHA -> interleaved(2, DataBuffer.TYPE_BYTE);
      case PALETTE_4 -> palette(4, random);
      case PALETTE_8 -> palette(8, random);
      case RGB -> interleaved(3, DataBuffer.TYPE_BYTE);
      case RGB_16 -> interleaved(3, DataBuffer.TYPE_USHORT);
      case RGBA -> interleaved(4, DataBuffer.TYPE_BYTE);
      case RGBA_16 -> interleaved(4, DataBuffer.TYPE_USHORT);
    };
  }

  private static ImageTypeSpecifier interleaved(int bands, int dataType) {
    return ImageTypeSpecifier.createInterleaved(
        ColorSpace.getInstance(bands < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
        IntStream.range(0, bands).toArray(),
        dataType,
        bands % 2 == 0,
        false);
  }

  private static ImageTypeSpecifier palette(int bits, Random random) {
    byte[][] colors = new byte[3][1 << bits];
    Arrays.stream(colors).forEach(random::nextBytes);
    return ImageTypeSpecifier.createIndexed(
        colors[0], colors[1], colors[2], null, bits, DataBuffer.TYPE_BYTE);
  }
}
