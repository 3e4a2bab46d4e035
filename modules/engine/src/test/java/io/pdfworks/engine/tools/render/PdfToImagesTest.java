package io.pdfworks.engine.tools.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.Warning;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All but the pixels, which are a host's. */
class PdfToImagesTest {
  private final BlankRenderer renderer = new BlankRenderer();
  private final ByteArrayOutputStream answer = new ByteArrayOutputStream();

  @Test
  void onePageIsOneImageOfThePageAsItIsDisplayed() throws IOException {
    Pdf pdf = Pdf.of("a", 1).page(1, "/CropBox[0 0 144 72]/Rotate 90/UserUnit 2");

    Result result = run("{'dpi':100}", pdf.bytes());

    assertThat(result.filename()).isEqualTo("a-page-1.png");
    assertThat(result.mediaType()).isEqualTo("image/png");
    assertThat(result.warnings()).isEmpty();
    assertThat(renderer.canvases).containsExactly(new Renderer.Canvas(1, 200, 400));
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void anImageStatesItsResolution(String format) throws IOException {
    run("{'dpi':300,'format':'" + format + "'}", Pdf.of("a", 1).bytes());

    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    reader.setInput(
        new MemoryCacheImageInputStream(new ByteArrayInputStream(answer.toByteArray())));
    var facts = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_1.0");
    var pixel = (IIOMetadataNode) facts.getElementsByTagName("VerticalPixelSize").item(0);
    assertThat(25.4 / Double.parseDouble(pixel.getAttribute("value"))).isCloseTo(300, within(0.1));
    assertThat(reader.read(0).getWidth()).isEqualTo(833);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          9-10   | a-page-09.jpg a-page-10.jpg
          10,9,9 | a-1-page-10.jpg a-2-page-09.jpg a-3-page-09.jpg
          """)
  void namesSortInTheOrderAskedFor(String pages, String names) throws IOException {
    Result result = run("{'format':'jpeg','pages':'" + pages + "'}", Pdf.of("a", 10).bytes());

    assertThat(result.filename()).isEqualTo("a-images.zip");
    assertThat(result.parts())
        .extracting(Result.Part::filename)
        .containsExactly(names.split(" "))
        .isSorted();
    assertThat(result.parts()).extracting(Result.Part::mediaType).containsOnly("image/jpeg");
  }

  @Test
  void onlyThePageThatIsTooLargeIsDrawnCoarser() throws IOException {
    Pdf pdf = Pdf.of("a", 2).page(2, "/MediaBox[0 0 720 720]");

    Result result = run("{}", pdf.bytes());

    assertThat(renderer.canvases)
        .containsExactly(new Renderer.Canvas(1, 417, 208), new Renderer.Canvas(2, 1000, 1000));
    assertThat(result.warnings())
        .singleElement()
        .satisfies(warning -> {
          assertThat(warning.code()).isEqualTo("resolution_lowered");
          assertThat(warning.message()).contains("page 2 at 100 dpi").doesNotContain("page 1");
        });
  }

  @Test
  void aLongStripStaysWithinWhatACanvasCanBe() throws IOException {
    run("{'dpi':600}", Pdf.of("a", 1).page(1, "/MediaBox[0 0 14400 3]").bytes());

    assertThat(renderer.canvases.getFirst().width()).isBetween(32_000, 32_767);
  }

  @Test
  void aChoiceOfNoPageIsRefused() {
    assertThatThrownBy(() -> run("{'pages':'even'}", Pdf.of("a", 1).bytes()))
        .isInstanceOfSatisfying(ToolException.class, e -> assertThat(e.param()).isEqualTo("pages"));
  }

  @Test
  void theRendererGetsASoundFileWithoutAttachmentsAndTheUserHearsOfTheDamage() throws IOException {
    String text =
        Pdf.of("a", 2)
            .catalog("/Names<</EmbeddedFiles<</Names[(x)<</EF<</F 1000 0 R>>>>]>>>>")
            .stream(1000, "", "AttachedBytes")
            .text();

    Result result = run("{'pages':'2'}", Pdf.bytes(text.substring(0, text.indexOf("xref"))));

    assertThat(result.warnings()).extracting(Warning::code).containsExactly("input_repaired");
    assertThat(renderer.pdf.toString(ISO_8859_1)).doesNotContain("AttachedBytes");
    try (PDDocument given = Loader.loadPDF(renderer.pdf.toByteArray())) {
      assertThat(given.getNumberOfPages()).isOne();
      assertThat(given.getPage(0).getContents()).asString(ISO_8859_1).contains("(a2)");
    }
  }

  private Result run(String options, byte[] pdf) throws IOException {
    Host host =
        new PackagedHost() {
          @Override
          public Renderer renderer() {
            return renderer;
          }
        };
    var request =
        new Request(
            "pdf-to-images", List.of(Source.of("a.pdf", pdf)), options.replace('\'', '"'), Run.NOW);
    return new Engine(Limits.DEFAULT, host).run(request, answer::write, Monitor.NONE);
  }

  private static final class BlankRenderer implements Renderer {
    final List<Canvas> canvases = new ArrayList<>();
    final ByteArrayOutputStream pdf = new ByteArrayOutputStream();

    @Override
    public long mostPixels() {
      return 1_000_000;
    }

    @Override
    public Drawing draw(Order order, int index) throws IOException {
      Canvas canvas = order.canvases().get(index);
      canvases.add(canvas);
      pdf.reset();
      order.writePdf(index, index + 1, pdf::write);
      var image = new BufferedImage(canvas.width(), canvas.height(), BufferedImage.TYPE_INT_RGB);
      var file = new ByteArrayOutputStream();
      ImageIO.write(image, order.format().name(), file);
      return new Drawing(file.toByteArray(), false);
    }
  }
}
