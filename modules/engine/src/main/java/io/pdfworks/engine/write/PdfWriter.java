package io.pdfworks.engine.write;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.SourceObject;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/**
 * Writes every object that the catalog leads to, and nothing else. It reads each one, writes it and
 * lets it go; stream data is copied as it is, without being decoded.
 */
public final class PdfWriter {
  private static final int FIRST_VERSION_WITH_PACKS = 15;

  private final Output output;
  private final Moment now;
  private final Progress progress;
  private final Outlet outlet;
  private final ObjectQueue queue = new ObjectQueue();
  private final XrefTable xref = new XrefTable();
  private final ObjectPack pack = new ObjectPack();
  private final Serializer toFile;
  private final Serializer toPack;
  private int packNumber;

  private PdfWriter(Output output, Moment now, Sink sink, Progress progress) {
    this.output = output;
    this.now = now;
    this.progress = progress;
    outlet = new Outlet(sink);
    toFile = new Serializer(outlet.chunk(), output.overlay(), queue);
    toPack = new Serializer(pack.body(), output.overlay(), queue);
  }

  /** Gives the number of bytes written. */
  public static long write(Output output, Moment now, Sink sink, Progress progress)
      throws IOException {
    return new PdfWriter(output, now, sink, progress).writeFile();
  }

  private long writeFile() throws IOException {
    int version = Math.max(output.version(), output.packsObjects() ? FIRST_VERSION_WITH_PACKS : 0);
    outlet
        .chunk()
        .writeAscii("%PDF-" + version / 10 + "." + version % 10 + "\n%\u00e2\u00e3\u00cf\u00d3\n");
    COSDictionary trailer = Dates.stamp(output, now);
    queue.numberOf(trailer.getCOSObject(COSName.ROOT));
    queue.numberOf(trailer.getCOSObject(COSName.INFO));
    for (COSObject next = queue.next(); next != null; next = queue.next()) {
      progress.checkpoint();
      writeObject(queue.numberOf(next), toFile.view(contentOf(next)));
      outlet.flushIfFull();
    }
    writePack();
    writeTrailer(trailer);
    outlet.flush();
    return outlet.position();
  }

  private @Nullable COSBase contentOf(COSObject reference) {
    if (reference instanceof SourceObject source) {
      return source.peek();
    }
    return reference instanceof LateObject late
        ? late.maker().make(queue::includes)
        : reference.getObject();
  }

  private void writeObject(int number, @Nullable COSBase content) throws IOException {
    if (content instanceof COSStream stream) {
      writeStream(number, stream);
      return;
    }
    if (content instanceof COSDictionary dictionary
        && COSName.PAGE.equals(dictionary.getItem(COSName.TYPE))) {
      progress.pageWritten();
    }
    // MuPDF takes a null in a pack for an object that is missing from it.
    if (!output.packsObjects() || content == null) {
      open(number);
      toFile.write(content);
      outlet.chunk().writeAscii("\nendobj\n");
      return;
    }
    if (pack.isEmpty()) {
      packNumber = queue.reserveNumber();
    }
    xref.inPack(number, packNumber, pack.begin(number));
    toPack.write(content);
    if (pack.isFull()) {
      writePack();
    }
  }

  private void writeStream(int number, COSStream stream) throws IOException {
    open(number);
    if (stream instanceof SourceStream source && !source.isEncrypted()) {
      toFile.openStream(stream, source.extent().length());
      outlet.copy(source.file(), source.extent());
      closeStream();
    } else {
      byte[] data =
          stream instanceof SourceStream source
              ? source.rawBytes()
              : stream instanceof NewStream made
                  ? made.rawBytes()
                  : stream.createRawInputStream().readAllBytes();
      writeStreamBody(stream, data, data.length);
    }
  }

  private void writePack() throws IOException {
    if (!pack.isEmpty()) {
      COSDictionary entries = new COSDictionary();
      Bytes data = pack.drainInto(entries);
      open(packNumber);
      writeStreamBody(entries, data.array(), data.size());
    }
  }

  private void writeTrailer(COSDictionary trailer) throws IOException {
    long start = outlet.position();
    COSString id = new COSString(xref.fingerprint(now.asPdfDate() + output.lineage()));
    trailer.setItem(COSName.ID, Cos.array(List.of(id, id)));
    if (output.packsObjects() || start >= XrefTable.FIRST_OFFSET_TOO_FAR_FOR_A_TABLE) {
      open(queue.reserveNumber());
      trailer.setInt(COSName.SIZE, xref.size());
      Bytes data = xref.toStream(trailer);
      writeStreamBody(trailer, data.array(), data.size());
    } else {
      trailer.setInt(COSName.SIZE, xref.size());
      xref.writeTable(outlet);
      outlet.chunk().writeAscii("trailer\n");
      toFile.write(trailer);
      outlet.chunk().write('\n');
    }
    outlet.chunk().writeAscii("startxref\n" + start + "\n%%EOF\n");
  }

  private void open(int number) {
    xref.inFile(number, outlet.position());
    outlet.chunk().writeDecimal(number);
    outlet.chunk().writeAscii(" 0 obj\n");
  }

  private void writeStreamBody(COSDictionary entries, byte[] data, int length) throws IOException {
    toFile.openStream(entries, length);
    outlet.write(data, length);
    closeStream();
  }

  private void closeStream() {
    outlet.chunk().writeAscii("\nendstream\nendobj\n");
  }
}
