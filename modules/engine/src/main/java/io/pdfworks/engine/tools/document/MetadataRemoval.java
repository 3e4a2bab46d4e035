package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.picture.BareJpeg;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;

/** Takes out what a file says about itself and its parts, wherever that hangs. */
final class MetadataRemoval {
  /** pdfTeX notes the path, title and author of every PDF that it places on a page. */
  private static final List<COSName> TELLING =
      Stream.of("PieceInfo", "LastModified", "SpiderInfo", "PTEX.InfoDict", "PTEX.FileName")
          .map(Cos::name)
          .toList();

  private MetadataRemoval() {}

  static Output apply(Workbench bench) {
    Output output = bench.copyOf(bench.document());
    new Claims(bench.document(), bench.warnings()).warnOfAll();
    output.info().clear();
    // The writer would fill a gap with the time of the run.
    output.info().setItem(COSName.CREATION_DATE, COSNull.NULL);
    strip(output.catalog());
    return output.edited((_, dictionary) -> withoutExif(withoutMetadata(dictionary), bench));
  }

  /** A photo that was placed as it came from the camera still says where it was taken. */
  private static COSDictionary withoutExif(COSDictionary dictionary, Workbench bench) {
    if (!(dictionary instanceof SourceStream image)
        || !Cos.items(image.getItem(COSName.FILTER)).stream()
            .map(Text::of)
            .toList()
            .equals(List.of("DCTDecode"))) {
      return dictionary;
    }
    try {
      byte[] bare = BareJpeg.of(FileBytes.of(image.rawBytes()), bench.imageBudget()).bytes();
      NewStream stream = new NewStream(bare);
      stream.addAll(image);
      return stream;
    } catch (UnreadableImageException _) {
      bench
          .warnings()
          .add(
              Warnings.Code.IMAGES_SKIPPED,
              bench.document().quotedName()
                  + " has damaged photos. They are left as they are, with any metadata inside them.");
      return dictionary;
    }
  }

  private static COSDictionary withoutMetadata(COSDictionary dictionary) {
    if (!hasXmp(dictionary) && TELLING.stream().noneMatch(dictionary::containsKey)) {
      return dictionary;
    }
    COSDictionary copy = Sourced.copyOf(dictionary);
    strip(copy);
    return copy;
  }

  private static void strip(COSDictionary dictionary) {
    TELLING.forEach(dictionary::removeItem);
    if (hasXmp(dictionary)) {
      dictionary.removeItem(COSName.METADATA);
    }
  }

  /** A picture or a form may be called Metadata among a page's resources. */
  private static boolean hasXmp(COSDictionary dictionary) {
    return dictionary.getDictionaryObject(COSName.METADATA) instanceof COSStream stream
        && !Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE)
        && !Cos.is(stream, COSName.SUBTYPE, COSName.FORM);
  }
}
