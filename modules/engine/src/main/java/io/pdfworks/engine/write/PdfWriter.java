package io.pdfworks.engine.write;

import io.pdfworks.engine.Sink;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.encrypt.Encryptor;
import io.pdfworks.engine.encrypt.Lock;
import io.pdfworks.engine.read.CryptFilter;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.read.StreamData;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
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

  /**
   * @param packsObjects whether small objects go into streams, compressed with the deflater
   */
  public record Style(boolean packsObjects, Deflate deflate) {}

  private final Progress progress;
  private final Outlet outlet;
  private final ObjectQueue queue = new ObjectQueue();
  private final XrefTable xref = new XrefTable();
  private final Style style;
  private final ObjectPack pack;
  private final Resolver resolver;
  private final @Nullable Encryptor encryptor;
  private final Serializer toFile;
  private final Serializer toFileInClear;
  private final Serializer toPack;
  private int packNumber;

  private PdfWriter(
      Output.Overlay overlay,
      Style style,
      @Nullable Encryptor encryptor,
      Sink sink,
      Progress progress) {
    this.style = style;
    this.encryptor = encryptor;
    this.progress = progress;
    outlet = new Outlet(sink);
    pack = new ObjectPack(style.deflate());
    resolver = new Resolver(overlay, queue);
    toFileInClear = new Serializer(outlet.chunk(), resolver);
    toFile =
        encryptor == null
            ? toFileInClear
            : new Serializer(outlet.chunk(), resolver, encryptor::encrypt);
    // A pack is encrypted as a whole.
    toPack = new Serializer(pack.body(), resolver);
  }

  /** Gives the number of bytes written. */
  public static long write(Output output, Moment now, Sink sink, Progress progress)
      throws IOException {
    return write(output, null, now, sink, progress);
  }

  /** With a lock, every string and stream is encrypted on its way out. */
  public static long write(
      Output output, @Nullable Lock lock, Moment now, Sink sink, Progress progress)
      throws IOException {
    Style style = new Style(output.packsObjects(), Deflate.QUICK);
    COSDictionary trailer = Dates.stamp(output, now);
    String salt = now.asPdfDate() + output.lineage();
    if (lock == null) {
      return new PdfWriter(output.overlay(), style, null, sink, progress)
          .writeFile(trailer, output.version(), salt, UnaryOperator.identity());
    }
    trailer.setItem(COSName.ENCRYPT, new COSObject(lock.dictionary()));
    int version = EncryptedVersion.declare(Cos.child(trailer, COSName.ROOT), output.version());
    return new PdfWriter(output.overlay(), style, lock.encryptor(), sink, progress)
        .writeFile(trailer, version, salt, CryptFilter::without);
  }

  /** The function gives what to write in place of each stream. */
  public static long write(
      Snapshot snapshot,
      Style style,
      UnaryOperator<COSStream> streams,
      Sink sink,
      Progress progress)
      throws IOException {
    return new PdfWriter((_, dictionary) -> dictionary, style, null, sink, progress)
        .writeFile(
            new COSDictionary(snapshot.trailer()), snapshot.version(), snapshot.salt(), streams);
  }

  private long writeFile(
      COSDictionary trailer, int leastVersion, String salt, UnaryOperator<COSStream> streams)
      throws IOException {
    int version = Math.max(leastVersion, style.packsObjects() ? FIRST_VERSION_WITH_PACKS : 0);

    outlet
        .chunk()
        .writeAscii("%PDF-" + version / 10 + "." + version % 10 + "\n%\u00e2\u00e3\u00cf\u00d3\n");

    if (trailer.getItem(COSName.ENCRYPT) instanceof COSObject lock) {
      // It comes first, so that a file which is cut off can still be opened.
      writeUnpacked(queue.reserveNumber(lock), lock.getObject(), toFileInClear);
    }
    queue.numberOf(trailer.getCOSObject(COSName.ROOT));
    queue.numberOf(trailer.getCOSObject(COSName.INFO));
    for (COSObject next = queue.next(); next != null; next = queue.next()) {
      progress.checkpoint();
      COSBase content = resolver.contentOf(next);
      if (content instanceof COSStream stream) {
        writeStream(queue.numberOf(next), streams.apply(stream));
      } else {
        writeObject(queue.numberOf(next), content);
      }
      outlet.flushIfFull();
    }
    writePack();
    writeTrailer(trailer, salt);
    outlet.flush();
    return outlet.position();
  }

  private void writeObject(int number, @Nullable COSBase content) throws IOException {

    if (content instanceof COSDictionary dictionary
        && COSName.PAGE.equals(dictionary.getItem(COSName.TYPE))) {
      progress.pageWritten();
    }
    // MuPDF takes a null in a pack for an object that is missing from it.
    if (!style.packsObjects() || content == null) {
      writeUnpacked(number, content, toFile);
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

  private void writeUnpacked(int number, @Nullable COSBase content, Serializer serializer)
      throws IOException {
    open(number);
    serializer.write(content);
    outlet.chunk().writeAscii("\nendobj\n");
  }

  private void writeStream(int number, COSStream stream) throws IOException {
    open(number);
    if (encryptor == null && stream instanceof SourceStream source && !source.isEncrypted()) {
      toFile.openStream(stream, source.extent().length());
      outlet.copy(source);
      closeStream();
    } else {
      writeStreamBody(stream, StreamData.of(stream));
    }
  }

  private void writePack() throws IOException {
    if (!pack.isEmpty()) {
      COSDictionary entries = new COSDictionary();
      Bytes data = pack.drainInto(entries);
      open(packNumber);
      writeStreamBody(entries, StreamData.of(data.array(), data.size()));
    }
  }

  private void writeTrailer(COSDictionary trailer, String salt) throws IOException {
    long start = outlet.position();
    COSString id = new COSString(xref.fingerprint(salt));
    trailer.setItem(COSName.ID, Cos.array(List.of(id, id)));
    if (style.packsObjects() || start >= XrefTable.FIRST_OFFSET_TOO_FAR_FOR_A_TABLE) {
      open(queue.reserveNumber());
      trailer.setInt(COSName.SIZE, xref.size());
      Bytes data = xref.toStream(trailer, style.deflate());
      writeStreamBodyInClear(trailer, StreamData.of(data.array(), data.size()));
    } else {
      trailer.setInt(COSName.SIZE, xref.size());
      xref.writeTable(outlet);
      outlet.chunk().writeAscii("trailer\n");
      toFileInClear.write(trailer);
      outlet.chunk().write('\n');
    }
    outlet.chunk().writeAscii("startxref\n" + start + "\n%%EOF\n");
  }

  private void open(int number) {
    xref.inFile(number, outlet.position());
    outlet.chunk().writeDecimal(number);
    outlet.chunk().writeAscii(" 0 obj\n");
  }

  private void writeStreamBody(COSDictionary entries, StreamData data) throws IOException {
    if (encryptor == null) {
      writeStreamBodyInClear(entries, data);
    } else {
      toFile.openStream(entries, Encryptor.lengthOf(data.length()));
      outlet.write(data, encryptor);
      closeStream();
    }
  }

  private void writeStreamBodyInClear(COSDictionary entries, StreamData data) throws IOException {
    toFileInClear.openStream(entries, data.length());
    outlet.write(data);
    closeStream();
  }

  private void closeStream() {
    outlet.chunk().writeAscii("\nendstream\nendobj\n");
  }
}
