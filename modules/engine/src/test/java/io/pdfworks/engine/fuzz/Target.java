package io.pdfworks.engine.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.csv.Table;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.fax.FaxSettings;
import io.pdfworks.engine.image.jbig2.Jbig2;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpx.Jpx;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.Progress;
import java.util.Arrays;

/**
 * A parser of ours, as Jazzer drives it. Any bytes are either read or refused: every other
 * exception is a finding.
 */
enum Target {
  /** The first byte chooses between a picture file and the codings that only PDFs hold. */
  IMAGES {
    @Override
    void read(byte[] input) {
      if (input.length < 2) {
        return;
      }
      byte[] data = Arrays.copyOfRange(input, 1, input.length);
      var budget = new ImageBudget(1, new Progress(Monitor.NONE));
      switch (input[0]) {
        case JPEG -> Jpeg.decode(data, 1, budget);
        case JPEG_2000 -> new Jpx(data, Jpx.Hints.NONE).colors(1, false, budget);
        case JBIG2 -> Jbig2.decode(data, new byte[0], 64, 56, budget);
        case FAX, FAX + 1, FAX + 2 ->
            Fax.decode(data, new FaxSettings(input[0] - FAX - 1, 24, 0, false, false), budget);
        default -> run("images-to-pdf", "{}", data);
      }
    }
  },
  RANGES {
    @Override
    void read(byte[] input) {
      PageRanges.parse(new String(input, UTF_8), "pages").setIn(admit(new byte[1]), 9, 1000);
    }
  },
  CSV {
    @Override
    void read(byte[] input) {
      Table.read(admit(input), "name"::equalsIgnoreCase, 100, new Progress(Monitor.NONE));
    }
  },
  /** Through the walker and the minifier, and then through the interpreter that places glyphs. */
  CONTENT {
    @Override
    void read(byte[] input) {
      byte[] file =
          Pdf.of("", 1).content(1, new String(input, ISO_8859_1)).stream(
                  4, "/Subtype/Form/BBox[0 0 99 99]", new String(input, ISO_8859_1))
              .page(1, "/Resources<</Font<</F1 3 0 R>>/XObject<</X 4 0 R>>>>")
              .bytes();
      run("compress", "{'level':'lossless'}", file);
      run("pdf-to-text", "{}", file);
    }
  };

  static final byte JPEG = 1;
  static final byte JPEG_2000 = 2;
  static final byte JBIG2 = 3;

  /** Group 4. The next two are the kinds of Group 3. */
  static final byte FAX = 4;

  private static final Limits SMALL = new Limits(1 << 20, 20, 1, 256, 1 << 22, 1 << 10, 1);

  abstract void read(byte[] input);

  void readOrRefuse(byte[] input) {
    try {
      read(input);
    } catch (ToolException | UnreadableImageException refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
    }
  }

  private static void run(String tool, String options, byte[] file) {
    Run.within(SMALL, Monitor.NONE, tool, options, file);
  }

  private static InputFile admit(byte[] file) {
    return new Loader(SMALL, new Progress(Monitor.NONE)).admit(Source.of("a", file), 1);
  }
}
