package io.pdfworks.engine.tools.pipeline;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.write.Recording;
import java.io.IOException;
import java.util.List;

/**
 * Holds what one step gives, in memory and within a limit. What a tool copies from one of the
 * call's files, as it does with a scan's pictures, is only noted and takes no room.
 */
final class Shelf {
  /** A file on a shelf. */
  private record Stretch(String name, Recording recording, long start, long length)
      implements Source {
    @Override
    public void read(long position, byte[] into, int offset, int count) throws IOException {
      recording.read(start + position, into, offset, count);
    }
  }

  /** Turns a copy from a shelf into what the shelf has of it, so no sink refers to a shelf. */
  private record Unshelving(Sink sink) implements Sink {
    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
      sink.write(bytes, offset, count);
    }

    @Override
    public boolean copy(Source from, long position, int count) throws IOException {
      if (from instanceof Stretch stretch) {
        stretch.recording.playInto(sink, stretch.start + position, count);
        return true;
      }
      return sink.copy(from, position, count);
    }
  }

  private static final int COPY_BYTES = 1 << 20;

  private final long limit;
  private long held;

  Shelf(long limit) {
    this.limit = limit;
  }

  /** A host's sink knows only the call's own files. */
  static Sink towards(Sink sink) {
    return new Unshelving(sink);
  }

  static boolean holds(Source file) {
    return file instanceof Stretch;
  }

  static void copy(Source file, Sink sink) throws IOException {
    Sink to = towards(sink);
    for (long done = 0; done < file.length(); done += COPY_BYTES) {
      int count = (int) Math.min(COPY_BYTES, file.length() - done);
      if (!to.copy(file, done, count)) {
        byte[] bytes = new byte[count];
        file.read(done, bytes, 0, count);
        to.write(bytes, 0, count);
      }
    }
  }

  /** Takes a run's answer, and gives its one file or those in its zip. */
  List<Item> take(Answers.Deputy run, int origin) throws IOException {
    Recording recording = new Recording();
    Result result = run.answerTo(metered(recording));
    return filesOf(result).stream()
        .map(part ->
            new Item(
                new Stretch(part.filename(), recording, part.offset(), part.size()),
                origin,
                "",
                part.mediaType(),
                part.pageCount()))
        .toList();
  }

  private static List<Result.Part> filesOf(Result result) {
    Integer pages = result.pageCount();
    return result.parts().isEmpty()
        ? List.of(
            new Result.Part(
                result.filename(), result.mediaType(), 0, result.size(), pages == null ? 0 : pages))
        : result.parts();
  }

  private Sink metered(Recording recording) {
    return new Sink() {
      @Override
      public void write(byte[] bytes, int offset, int count) {
        held += count;
        if (held > limit) {
          throw new ToolException(
              ToolException.Code.LIMIT_EXCEEDED,
              null,
              "Its results take more than "
                  + Wording.size(limit)
                  + ", which is the limit between steps. Send fewer files, or run the steps one by one.");
        }
        recording.write(bytes, offset, count);
      }

      @Override
      public boolean copy(Source from, long position, int count) {
        return recording.copy(from, position, count);
      }
    };
  }
}
