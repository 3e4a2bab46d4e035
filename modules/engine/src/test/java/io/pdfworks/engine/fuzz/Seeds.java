package io.pdfworks.engine.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.jbig2.StandardExample;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpx.JpxFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Sound inputs for the fuzzer to start from. */
final class Seeds {
  private Seeds() {}

  static List<byte[]> of(Target target) throws IOException {
    return switch (target) {
      case IMAGES -> images();
      case RANGES -> texts("2-3, 5", "odd; even", "last – 7 ３-");
      case CSV ->
          List.of(
              "Guests;\r\nName;Note\r\n\"Doe; \"\"J\"\"\";\"a\nb\"\r\n".getBytes(UTF_8),
              "sep=|\nname|b\nZoë|1\n".getBytes(ISO_8859_1),
              "name\tb\n1\t2\n".getBytes(StandardCharsets.UTF_16));
      case CONTENT ->
          texts(
              "BT /F1 12 Tf 2 Tc 3 Tw 90 Tz 14 TL 1 0 0 1 9 50 Tm [(a) -120 <62>] TJ T* (c\\051) ' 1 2 (d) \" ET",
              "q 2 0 0 2 1 1 cm 0 0 9 9 re W n 1 0 0 rg 1 1 m 2 2 3 3 4 4 c 5 5 l h B* /X Do Q",
              "/P <</MCID 0/ActualText(x)>> BDC BI /W 2/H 1/BPC 8/CS/G/F/AHx ID 00ff> EI EMC % end");
    };
  }

  private static List<byte[]> images() throws IOException {
    Raster photograph = Rasters.photograph(new Random(1), 24, 16, 3);
    Raster scan = Rasters.noise(new Random(1), 24, 16, 1, 1);
    List<byte[]> seeds = new ArrayList<>();
    seeds.add(marked(Target.JPEG, ImageIo.jpeg(photograph)));
    seeds.add(marked(Target.JPEG, Jpeg.optimize(ImageIo.jpeg(photograph), Rasters.BUDGET)));
    seeds.add(marked(Target.JPEG_2000, JpxFiles.exact(photograph)));
    seeds.add(marked(Target.JPEG_2000, JpxFiles.lossy(photograph, 8)));
    seeds.add(marked(Target.JBIG2, StandardExample.GLOBALS, StandardExample.HUFFMAN_PAGE));
    seeds.add(marked(Target.FAX, Fax.encodeG4(scan).data()));
    for (String format : List.of("jpeg", "png", "gif", "bmp", "tiff")) {
      var file = new ByteArrayOutputStream();
      ImageIO.write(Rasters.toImage(photograph), format, file);
      seeds.add(marked(0, file.toByteArray()));
    }
    for (String name : List.of("lossy-alpha", "lossless", "palette", "animated")) {
      try (InputStream file =
          Seeds.class.getResourceAsStream("/io/pdfworks/engine/image/webp/" + name + ".webp")) {
        seeds.add(marked(0, file.readAllBytes()));
      }
    }
    return seeds;
  }

  private static byte[] marked(int kind, byte[]... parts) {
    var seed = new ByteArrayOutputStream();
    seed.write(kind);
    Stream.of(parts).forEach(seed::writeBytes);
    return seed.toByteArray();
  }

  private static List<byte[]> texts(String... texts) {
    return Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList();
  }
}
