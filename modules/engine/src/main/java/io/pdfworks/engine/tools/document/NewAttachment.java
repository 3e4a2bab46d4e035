package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.read.WholeFile;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.LazyObject;
import java.util.Locale;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/** Makes the file specification that embeds one of a run's files. */
final class NewAttachment {
  /** A larger file is copied as it is, which takes no memory. */
  private static final int LARGEST_PACKED_BYTES = 16 << 20;

  private static final String OFFICE = "application/vnd.openxmlformats-officedocument.";

  /** For the kinds that their first bytes do not tell apart. */
  private static final Map<String, String> BY_EXTENSION =
      Map.of(
          "txt", "text/plain",
          "csv", "text/csv",
          "md", "text/markdown",
          "xml", "text/xml",
          "json", "application/json",
          "docx", OFFICE + "wordprocessingml.document",
          "xlsx", OFFICE + "spreadsheetml.sheet",
          "pptx", OFFICE + "presentationml.presentation");

  private NewAttachment() {}

  static COSObject of(InputFile file, String name, String description, Moment now) {
    COSObject data = new LazyObject(() -> embedded(file, name, now));
    COSDictionary streams = new COSDictionary();
    streams.setItem(COSName.F, data);
    streams.setItem(COSName.UF, data);
    COSDictionary specification = Cos.ofType(COSName.FILESPEC);
    specification.setItem(COSName.F, Text.keyToString(asAscii(name)));
    specification.setItem(COSName.UF, Text.toString(name));
    specification.setItem(COSName.DESC, description.isEmpty() ? null : Text.toString(description));
    specification.setName(COSName.AF_RELATIONSHIP, "Unspecified");
    specification.setItem(COSName.EF, streams);
    return new COSObject(specification);
  }

  private static COSStream embedded(InputFile file, String name, Moment now) {
    SourceStream plain = WholeFile.asStream(file);
    COSStream stream = plain;
    if (file.length() <= LARGEST_PACKED_BYTES) {
      NewStream packed = Deflate.GOOD.stream(new Bytes(plain.rawBytes()));
      stream = packed.getLength() < file.length() ? packed : plain;
    }
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    COSDictionary facts = new COSDictionary();
    facts.setLong(COSName.SIZE, file.length());
    facts.setItem(COSName.MOD_DATE, Text.toString(now.asPdfDate()));
    stream.setItem(COSName.TYPE, COSName.EMBEDDED_FILE);
    stream.setName(COSName.SUBTYPE, BY_EXTENSION.getOrDefault(extension, file.type().mediaType()));
    stream.setItem(COSName.PARAMS, facts);
    return stream;
  }

  /** For viewers from before Unicode names. */
  private static String asAscii(String name) {
    StringBuilder ascii = new StringBuilder();
    name.chars().forEach(c -> ascii.append(c <= '~' ? (char) c : '_'));
    return ascii.toString();
  }
}
