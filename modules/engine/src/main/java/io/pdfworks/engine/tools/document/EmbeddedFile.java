package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * What a file specification holds. Two that have the same data under the same name are one file.
 *
 * @param name as the specification has it: empty, a path or anything else
 */
record EmbeddedFile(SourceStream data, String name) {
  private static final List<COSName> BY_PREFERENCE =
      List.of(COSName.UF, COSName.F, COSName.UNIX, COSName.MAC, COSName.DOS);

  /** Null for anything else, such as a specification that only points to a file elsewhere. */
  static @Nullable EmbeddedFile of(@Nullable COSBase value) {
    if (!(Cos.resolve(value) instanceof COSDictionary specification)
        || !(specification.getDictionaryObject(COSName.EF) instanceof COSDictionary streams)) {
      return null;
    }
    String name =
        BY_PREFERENCE.stream()
            .map(key -> textOf(specification.getItem(key)))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    for (COSName key : BY_PREFERENCE) {
      if (streams.getDictionaryObject(key) instanceof SourceStream data) {
        return new EmbeddedFile(data, name);
      }
    }
    return null;
  }

  /** Many programs write a file's name in UTF-8 without saying so. */
  static String textOf(@Nullable COSBase string) {
    String bytes = Objects.requireNonNullElse(Text.keyOf(string), "");
    String decoded = Utf8.decodeOrKeep(bytes);
    return decoded.equals(bytes) || decoded.startsWith("\ufeff") ? Text.of(string) : decoded;
  }

  String mediaType() {
    String type = Text.of(data.getItem(COSName.SUBTYPE));
    return type.isEmpty() ? FileType.UNKNOWN.mediaType() : type;
  }

  /** Packed data is taken at its word where it gives a size. */
  long size() {
    if (isStoredPlain()) {
      return data.getLength();
    }
    return statedSize() >= 0 ? statedSize() : Filters.decode(data).size();
  }

  /**
   * @param label the name to use in messages
   */
  void writeTo(Sink sink, String label, Warnings warnings) throws IOException {
    long size = isStoredPlain() ? copyTo(sink) : unpackTo(sink, label);
    if (size < statedSize()) {
      warnings.add(
          Warnings.Code.INPUT_REPAIRED,
          "The attachment "
              + Wording.quoted(label)
              + " of "
              + data.file().quotedName()
              + " is shorter than it says, so it may be damaged. Get a new copy if you can.");
    }
  }

  private long copyTo(Sink sink) throws IOException {
    byte[] chunk = new byte[(int) Math.min(data.getLength(), 1 << 20)];
    for (long done = 0; done < data.getLength(); done += chunk.length) {
      int count = (int) Math.min(chunk.length, data.getLength() - done);
      data.file().read(data.extent().start() + done, chunk, 0, count);
      sink.write(chunk, 0, count);
    }
    return data.getLength();
  }

  private long unpackTo(Sink sink, String label) throws IOException {
    Bytes content = Filters.tryDecode(data);
    if (content == null) {
      throw data.file()
          .refusal(
              ToolException.Code.CORRUPT_FILE,
              "has an attachment that cannot be unpacked: "
                  + Wording.quoted(label)
                  + ". Extract the others by name.");
    }
    sink.write(content.array(), 0, content.size());
    return content.size();
  }

  private boolean isStoredPlain() {
    return !data.isEncrypted() && Cos.items(data.getItem(COSName.FILTER)).isEmpty();
  }

  private long statedSize() {
    return Cos.child(data, COSName.PARAMS).getLong(COSName.SIZE, -1);
  }
}
