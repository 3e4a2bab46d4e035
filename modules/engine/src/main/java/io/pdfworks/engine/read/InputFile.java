package io.pdfworks.engine.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One input's bytes, its name for messages, and the damage found in it so far. */
public final class InputFile {
  private final Source source;
  private final int ordinal;
  private final long length;
  private final ReadContext context;
  private final Set<Repair> repairs = new TreeSet<>();

  InputFile(Source source, int ordinal, ReadContext context) {
    this.source = source;
    this.ordinal = ordinal;
    this.length = source.length();
    this.context = context;
  }

  public Source source() {
    return source;
  }

  /** Its place among the run's files, from 0. */
  public int ordinal() {
    return ordinal;
  }

  public long length() {
    return length;
  }

  public String quotedName() {
    return source.name().isBlank() ? "File " + (ordinal + 1) : Wording.quoted(source.name());
  }

  /** Objects are read on demand, so this is complete only once the run has written its result. */
  public List<String> repairs() {
    return repairs.stream().map(Repair::description).toList();
  }

  public void requireContent() {
    if (length == 0) {
      throw refusal(ToolException.Code.EMPTY_FILE, "is empty. Save or download it again.");
    }
  }

  public FileType type() {
    return FileType.of(textAt(0, FileType.HEAD_BYTES).getBytes(ISO_8859_1));
  }

  /** An error whose message goes on from the file's name: {@code "is empty."} */
  public ToolException refusal(ToolException.Code code, String predicate) {
    return new ToolException(code, "file[" + ordinal + "]", quotedName() + " " + predicate);
  }

  /** Short reads come from the cache, where parsing what stands before them has often put them. */
  public void read(long position, byte[] into, int offset, int count) {
    if (count > 2 * ReadContext.BLOCK_BYTES) {
      readUncached(position, into, offset, count);
      return;
    }
    for (int done = 0; done < count; ) {
      byte[] block = context.block(this, (position + done) / ReadContext.BLOCK_BYTES);
      int start = (int) ((position + done) % ReadContext.BLOCK_BYTES);
      int piece = Math.min(count - done, block.length - start);
      System.arraycopy(block, start, into, offset + done, piece);
      done += piece;
    }
  }

  public void copyTo(Sink sink) throws IOException {
    byte[] chunk = new byte[(int) Math.min(length, 1 << 20)];
    for (long done = 0; done < length; done += chunk.length) {
      int count = (int) Math.min(chunk.length, length - done);
      readUncached(done, chunk, 0, count);
      sink.write(chunk, 0, count);
    }
  }

  /** Up to {@code count} bytes, one char each. */
  String textAt(long position, int count) {
    byte[] bytes = new byte[(int) Math.min(count, length - position)];
    read(position, bytes, 0, bytes.length);
    return new String(bytes, ISO_8859_1);
  }

  void readUncached(long position, byte[] into, int offset, int count) {
    final int mostAtOnce = 1 << 20;
    try {
      for (int done = 0; done < count; done += mostAtOnce) {
        context.progress.checkpoint();
        source.read(position + done, into, offset + done, Math.min(mostAtOnce, count - done));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ReadContext context() {
    return context;
  }

  void note(Repair repair) {
    repairs.add(repair);
  }
}
