package io.pdfworks.engine.image.jpx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.jaiimageio.jpeg2000.J2KImageWriteParam;
import com.github.jaiimageio.jpeg2000.impl.J2KImageReaderSpi;
import com.github.jaiimageio.jpeg2000.impl.J2KImageWriterSpi;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** JPEG 2000 files from JJ2000's encoder, and boxes to put round them. */
public final class JpxFiles {
  private JpxFiles() {}

  /** A bare code stream, of 1 to 4 channels. */
  public static byte[] exact(Raster raster) throws IOException {
    return write(raster, _ -> {});
  }

  public static byte[] lossy(Raster raster, double bitsPerPixel) throws IOException {
    return write(
        raster,
        param -> {
          param.setLossless(false);
          param.setFilter(J2KImageWriteParam.FILTER_97);
          param.setEncodingRate(bitsPerPixel);
        });
  }

  static byte[] write(Raster raster, Consumer<J2KImageWriteParam> settings) throws IOException {
    ImageWriter writer = new J2KImageWriterSpi().createWriterInstance(null);
    J2KImageWriteParam param = (J2KImageWriteParam) writer.getDefaultWriteParam();
    param.setWriteCodeStreamOnly(true);
    settings.accept(param);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(toImage(raster), null, null), param);
    }
    return file.toByteArray();
  }

  static int[] read(byte[] file) throws IOException {
    ImageReader reader = new J2KImageReaderSpi().createReaderInstance(null);
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
    return Rasters.samplesOf(reader.read(0));
  }

  /** Each box is its type, a space and its content in hexadecimal. */
  static byte[] boxed(byte[] codestream, String... headerBoxes) {
    ByteArrayOutputStream header = new ByteArrayOutputStream();
    for (String box : headerBoxes) {
      header.writeBytes(
          box(box.substring(0, 4), HexFormat.of().parseHex(box.substring(4).replace(" ", ""))));
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(box("jP  ", HexFormat.of().parseHex("0d0a870a")));
    file.writeBytes(box("jp2h", header.toByteArray()));
    file.writeBytes(box("jp2c", codestream));
    return file.toByteArray();
  }

  private static byte[] box(String type, byte[] content) {
    return ByteBuffer.allocate(8 + content.length)
        .putInt(8 + content.length)
        .put(type.getBytes(ISO_8859_1))
        .put(content)
        .array();
  }

  private static BufferedImage toImage(Raster raster) {
    int[] depths = new int[raster.channels()];
    Arrays.fill(depths, raster.bits());
    ComponentColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(raster.channels() < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            depths,
            raster.channels() % 2 == 0,
            false,
            Transparency.TRANSLUCENT,
            raster.bits() > 8 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE);
    WritableRaster pixels = model.createCompatibleWritableRaster(raster.width(), raster.height());
    pixels.setPixels(0, 0, raster.width(), raster.height(), Rasters.samplesOf(raster));
    return new BufferedImage(model, pixels, false, null);
  }
}
