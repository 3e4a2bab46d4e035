package io.pdfworks.engine.edit.additions;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.edit.Supplies;
import io.pdfworks.engine.edit.Task;
import io.pdfworks.engine.image.picture.Pictures;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Loader;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.stamp.Drawing;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** A picture file that was given as a data URL. */
public final class Picture {
  public static final OptionType<Picture> TYPE = OptionType.TEXT.map(Picture::new);

  private final String url;
  private final String param;
  private final byte[] bytes;

  /** The pictures of one file, by their URLs. */
  private static final class Embedded implements Task {
    final Map<String, Drawing> drawings = new HashMap<>();
  }

  private Picture(String url, String param) {
    this.url = url;
    this.param = param;
    bytes = decode(url, param);
  }

  /** Upright and in its own proportions, without its metadata. A file holds each picture once. */
  public Drawing drawing(Desk desk) {
    return desk.task(Embedded.class, _ -> new Embedded())
        .drawings
        .computeIfAbsent(url, _ -> embed(desk));
  }

  private Drawing embed(Desk desk) {
    Standards.of(desk).conformance().allowForPicture();
    Supplies supplies = desk.supplies();
    try {
      InputFile file =
          new Loader(supplies.limits(), supplies.progress()).admit(Source.of(param, bytes), 0);
      List<COSDictionary> frames =
          Pictures.open(file, supplies.budget(), supplies.warnings()).pages();
      if (frames.size() > 1) {
        supplies
            .warnings()
            .add(
                Warnings.Code.IMAGE_DATA_DROPPED,
                file.quotedName() + " has several pages. Only its first is in the result.");
      }
      return drawingOf(frames.get(0));
    } catch (ToolException e) {
      // It is no file of the run, so the option takes the blame.
      boolean isTooLarge = e.code() == ToolException.Code.LIMIT_EXCEEDED;
      throw new ToolException(
          isTooLarge ? e.code() : ToolException.Code.INVALID_OPTION, param, e.getMessage());
    }
  }

  /**
   * The pixels are read now and not as the file is written, while a refusal can name the option.
   */
  private static Drawing drawingOf(COSDictionary page) {
    COSDictionary resources = Cos.child(page, COSName.RESOURCES);
    COSDictionary images = Cos.child(resources, COSName.XOBJECT);
    for (COSName name : List.copyOf(images.keySet())) {
      images.setItem(name, new COSObject(images.getDictionaryObject(name)));
    }
    NewStream content = (NewStream) page.getDictionaryObject(COSName.CONTENTS);
    return new Drawing(Size.of(page), new String(content.rawBytes(), ISO_8859_1) + "\n", resources);
  }

  /** The file's own first bytes say what kind it is, whatever the URL does. */
  private static byte[] decode(String url, String param) {
    int comma = url.indexOf(',');
    String head = url.substring(0, Math.max(0, comma)).strip().toLowerCase(Locale.ROOT);
    if (!head.startsWith("data:") || !head.endsWith(";base64")) {
      throw Options.invalid(
          param,
          "must be a picture as a data URL, which starts like data:image/png;base64, and goes on with the file in base64.");
    }
    StringBuilder digits = new StringBuilder();
    for (char c : url.substring(comma + 1).toCharArray()) {
      // Encoders break their lines, and some use the alphabet for URLs.
      if (c > ' ' && c != '=') {
        digits.append(c == '-' ? '+' : c == '_' ? '/' : c);
      }
    }
    if (digits.length() % 4 == 1 || !digits.chars().allMatch(Picture::isDigit)) {
      throw Options.invalid(
          param, "is not valid base64 after its comma. Encode the picture again.");
    }
    return Base64.getDecoder().decode(digits + "=".repeat(-digits.length() & 3));
  }

  private static boolean isDigit(int c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '/' && c <= '9') || c == '+';
  }
}
