package io.pdfworks.engine.layout;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.LazyObject;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * A page as a form XObject that draws it as it is displayed, cropped and turned, from the origin to
 * its width and height in points. Annotations are no part of it.
 *
 * @param reference its content is read when it is written, and then let go
 */
public record PageForm(COSObject reference, double width, double height) {
  private static final List<COSName> CARRIED = List.of(COSName.METADATA, COSName.AF);

  /** For a result that does not have the page's tags. */
  public static PageForm of(COSDictionary page) {
    PageFrame frame = PageFrame.of(page);
    return new PageForm(new LazyObject(() -> streamOf(page)), frame.width(), frame.height());
  }

  static NewStream streamOf(COSDictionary page) {
    PageFrame frame = PageFrame.of(page);
    NewStream form = asForm(contentOf(page), frame.visible());
    form.setItem(COSName.MATRIX, frame.toDisplay().toArray());
    form.setItem(
        COSName.RESOURCES,
        Objects.requireNonNullElse(page.getItem(COSName.RESOURCES), new COSDictionary()));
    if (page.getDictionaryObject(COSName.GROUP) instanceof COSDictionary given) {
      // A page blends with nothing behind it, and only an isolated group has its own colour space.
      COSDictionary group = Sourced.copyOf(given);
      group.setBoolean(COSName.I, true);
      form.setItem(COSName.GROUP, group);
    }
    CARRIED.forEach(key -> form.setItem(key, page.getItem(key)));
    return form;
  }

  static NewStream asForm(NewStream content, Box bounds) {
    content.setItem(COSName.TYPE, COSName.XOBJECT);
    content.setItem(COSName.SUBTYPE, COSName.FORM);
    content.setItem(COSName.BBOX, Boxes.toArray(bounds));
    return content;
  }

  private static NewStream contentOf(COSDictionary page) {
    List<COSDictionary> streams = Cos.dictionaries(page, COSName.CONTENTS);
    Bytes content = PageContent.bytes(page);
    Fence fence = Fence.around(content);
    if (streams.size() == 1 && streams.get(0) instanceof SourceStream only && fence.isNeedless()) {
      return stillEncoded(only);
    }
    if (content == null) {
      throw unreadable(streams);
    }
    Bytes fenced = new Bytes(content.size() + fence.before().length() + fence.after().length());
    fenced.writeAscii(fence.before());
    fenced.write(content.array(), 0, content.size());
    fenced.writeAscii(fence.after());
    return Deflate.GOOD.stream(fenced);
  }

  /** What a tool makes can always be decoded, so one of the streams is a file's. */
  private static ToolException unreadable(List<COSDictionary> streams) {
    Sourced stream =
        (Sourced) streams.stream().filter(Sourced.class::isInstance).findFirst().orElseThrow();
    return stream
        .file()
        .refusal(
            ToolException.Code.CORRUPT_FILE,
            "has a page that is compressed in an unknown way, and so cannot be drawn on another. Save it again with the program that made it.");
  }

  private static NewStream stillEncoded(SourceStream content) {
    NewStream copy = new NewStream(content.rawBytes());
    copy.setItem(COSName.FILTER, content.getItem(COSName.FILTER));
    copy.setItem(
        COSName.DECODE_PARMS, content.getDictionaryObject(COSName.DECODE_PARMS, COSName.DP));
    return copy;
  }
}
