package io.pdfworks.engine.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The JDK's codecs, as the other side of a round trip. */
public final class ImageIo {
  /** Changes how a file is written. */
  public interface Settings {
    void apply(IIOMetadata metadata) throws IOException;
  }

  private ImageIo() {}

  public static ImageReader reader(byte[] file) {
    MemoryCacheImageInputStream in =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(file));
    ImageReader reader = builtIn(ImageIO.getImageReaders(in));
    reader.setInput(in);
    return reader;
  }

  public static ImageWriter writer(String format) {
    return builtIn(ImageIO.getImageWritersByFormatName(format));
  }

  /** The JPEG 2000 library brings plug-ins for TIFF and other formats, which would come first. */
  private static <T> T builtIn(Iterator<T> codecs) {
    T codec = codecs.next();
    return codec.getClass().getModule().isNamed() ? codec : builtIn(codecs);
  }

  public static int[] read(byte[] file) throws IOException {
    ImageReader reader = reader(file);
    List<String> warnings = new ArrayList<>();
    reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
    BufferedImage image = reader.read(0);
    assertThat(warnings).isEmpty();
    return Rasters.samplesOf(image);
  }

  public static byte[] write(
      Raster raster, String format, Consumer<ImageWriteParam> compression, Settings settings)
      throws IOException {
    BufferedImage image = Rasters.toImage(raster);
    ImageWriter writer = writer(format);
    ImageWriteParam param = writer.getDefaultWriteParam();
    param.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    compression.accept(param);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
    settings.apply(metadata);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, metadata), param);
    }
    return file.toByteArray();
  }

  public static byte[] jpeg(Raster raster) throws IOException {
    return write(raster, "jpeg", param -> param.setCompressionQuality(0.9f), _ -> {});
  }
}
