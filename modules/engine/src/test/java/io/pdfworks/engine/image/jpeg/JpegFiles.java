package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageWriteParam;
import javax.imageio.metadata.IIOMetadataNode;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** JPEG files from ImageIO, and ways to spoil them. */
final class JpegFiles {
  private static final String FORMAT = "javax_imageio_jpeg_image_1.0";

  private JpegFiles() {}

  static byte[] write(
      Raster raster, int quality, boolean progressive, int across, int down, int restartInterval)
      throws IOException {
    return ImageIo.write(
        raster,
        "jpeg",
        param -> {
          param.setCompressionQuality(quality / 100f);
          param.setProgressiveMode(
              progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        },
        metadata -> {
          Element tree = (Element) metadata.getAsTree(FORMAT);
          Element luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
          luma.setAttribute("HsamplingFactor", Integer.toString(across));
          luma.setAttribute("VsamplingFactor", Integer.toString(down));
          if (restartInterval > 0) {
            IIOMetadataNode restarts = new IIOMetadataNode("dri");
            restarts.setAttribute("interval", Integer.toString(restartInterval));
            Node markers = tree.getLastChild();
            markers.insertBefore(restarts, markers.getFirstChild());
          }
          metadata.setFromTree(FORMAT, tree);
        });
  }

  /** Of any size, sampling, mode and restart interval. */
  static byte[] any(Random random) throws IOException {
    Raster raster =
        Rasters.photograph(
            random, 5 + random.nextInt(70), 5 + random.nextInt(70), random.nextInt(4) == 0 ? 1 : 3);
    return write(
        raster,
        20 + random.nextInt(81),
        random.nextBoolean(),
        1 + random.nextInt(4),
        1 + random.nextInt(2),
        random.nextInt(4));
  }

  /** Where the first such marker starts. */
  static int find(byte[] file, int marker) {
    return IntStream.range(0, file.length - 1)
        .filter(i -> file[i] == -1 && file[i + 1] == (byte) marker)
        .findFirst()
        .orElse(-1);
  }

  static byte[] spliced(byte[] file, int at, int removed, int... added) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(file, 0, at);
    Arrays.stream(added).forEach(out::write);
    out.write(file, at + removed, file.length - at - removed);
    return out.toByteArray();
  }

  /** Overwrites bytes, counting from the start of a marker. */
  static byte[] patched(byte[] file, int marker, int offset, int... bytes) {
    return spliced(file, find(file, marker) + offset, bytes.length, bytes);
  }

  static byte[] without(byte[] file, int marker) {
    int at = find(file, marker);
    return at < 0
        ? file
        : without(
            spliced(file, at, 2 + ((file[at + 2] & 0xff) << 8) + (file[at + 3] & 0xff)), marker);
  }
}
