package io.pdfworks.jobs.host;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.ToolException;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;

/**
 * Draws each page from a PDF of that page alone. PDFBox keeps all that it has read of a file, and
 * so holds one page's worth; and nothing needs a temporary file.
 */
final class PdfBoxRenderer implements Renderer {
  /** Four bytes a pixel, twice where a page blends, and as much again for all else. */
  private static final int HEAP_BYTES_PER_PIXEL = 16;

  private final long mostImagePixels;

  PdfBoxRenderer(FontMapper fonts, int imageMegapixels) {
    mostImagePixels = imageMegapixels * 1_000_000L;
    FontMappers.set(fonts);
    // ImageIO would spool the images that it decodes to temporary files.
    ImageIO.setUseCache(false);
    // Finds the JBIG2 and JPEG 2000 readers, which only this thread's class loader is sure to see.
    ImageIO.scanForPlugins();
  }

  @Override
  public long mostPixels() {
    return Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_PIXEL;
  }

  @Override
  public Drawing draw(Order order, int index) throws IOException {
    Canvas canvas = order.canvases().get(index);
    var pdf = new ByteArrayOutputStream();
    order.writePdf(index, index + 1, pdf::write);
    try (PDDocument document = Loader.loadPDF(pdf.toByteArray())) {
      var painter = new PagePainter(document, order::checkpoint, mostImagePixels);
      BufferedImage image = painter.paint(canvas.width(), canvas.height());
      order.checkpoint();
      return new Drawing(encode(image, order), painter.leftSomethingOut());
    } catch (CanceledException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError _) {
      // All of it is in memory, so this is no fault of storage and would not pass.
      throw new ToolException(
          ToolException.Code.CORRUPT_FILE,
          "file[0]",
          "Page %d is too damaged to draw. Leave it out with the option pages."
              .formatted(canvas.page()));
    }
  }

  @Override
  public Shades shade(byte[] pdf, Canvas canvas, boolean withText, Runnable checkpoint) {
    byte[] gray = new byte[canvas.width() * canvas.height()];
    try (PDDocument document = Loader.loadPDF(pdf)) {
      var painter = new PagePainter(document, checkpoint, mostImagePixels);
      if (!withText) {
        painter.hideText();
      }
      BufferedImage image = painter.paint(canvas.width(), canvas.height());
      int[] rgb = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
      for (int at = 0; at < gray.length; at++) {
        gray[at] = lumaOf(rgb[at]);
      }
      return new Shades(gray, painter.leftSomethingOut());
    } catch (CanceledException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError _) {
      // One page that cannot be drawn should not cost the text of all the others.
      return new Shades(gray, true);
    }
  }

  private static byte lumaOf(int rgb) {
    return (byte) ((77 * (rgb >> 16 & 0xff) + 150 * (rgb >> 8 & 0xff) + 29 * (rgb & 0xff)) >> 8);
  }

  private static byte[] encode(BufferedImage image, Order order) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByMIMEType(order.format().mediaType()).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    if (order.format() == Format.JPEG) {
      settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      settings.setCompressionQuality(order.quality() / 100f);
    }
    var file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), settings);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }
}
