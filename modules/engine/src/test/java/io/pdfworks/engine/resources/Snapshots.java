package io.pdfworks.engine.resources;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.tools.Passwords;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.PdfWriter;
import io.pdfworks.engine.write.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Opens and writes files as a tool that works on a whole file does. */
public final class Snapshots {
  public static final Progress PROGRESS = new Progress(Monitor.NONE);

  private Snapshots() {}

  public static Snapshot of(byte[] pdf) {
    Workbench bench =
        Workbench.of(
            new Request("redact", List.of(Source.of("a.pdf", pdf)), "{}", Run.NOW),
            Options.parse("{}", Passwords.OPTIONS, 2),
            Limits.DEFAULT,
            new PackagedHost(),
            Sink.NOWHERE,
            Monitor.NONE);
    return new Snapshot(bench.copyOf(bench.document()), bench.now(), PROGRESS);
  }

  public static Answer written(Snapshot file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PdfWriter.write(
        file, new PdfWriter.Style(false, Deflate.QUICK), stream -> stream, out::write, PROGRESS);
    return new Answer(null, out.toByteArray());
  }

  /** The first page's. */
  public static COSDictionary font(Snapshot file, String name) {
    COSDictionary resources = Cos.child(file.pages().get(0), COSName.RESOURCES);
    return Cos.child(Cos.child(resources, COSName.FONT), Cos.name(name));
  }
}
