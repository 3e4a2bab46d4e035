package io.pdfworks.engine.tools.stamps;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;

class ArtworkPagesTest {
  @Test
  void theFirstPageOfATiffOfSeveralIsDrawn() throws IOException {
    ByteArrayOutputStream tiff = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(tiff)) {
      IIOImage black =
          new IIOImage(new BufferedImage(40, 40, BufferedImage.TYPE_BYTE_GRAY), null, null);
      writer.setOutput(out);
      writer.prepareWriteSequence(null);
      writer.writeToSequence(black, null);
      writer.writeToSequence(black, null);
      writer.endWriteSequence();
    }

    Answer answer =
        Run.tool("watermark", "{'opacity': 1}", Pdf.of("p", 1).bytes(), tiff.toByteArray());

    assertThat(new PDFRenderer(answer.document()).renderImage(0).getRGB(100, 50) & 0xffffff)
        .isZero();
  }
}
