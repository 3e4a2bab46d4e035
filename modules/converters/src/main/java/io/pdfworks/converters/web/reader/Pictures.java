package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.web.Remarks;
import io.pdfworks.engine.FileType;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.binary.Base64;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A page's pictures: what is said of each, and the pixels of those that the file holds. */
final class Pictures {
  private static final String BASE_64 = ";base64,";

  private final boolean withPixels;
  private int unread;

  Pictures(boolean withPixels) {
    this.withPixels = withPixels;
  }

  /** Empty for one that has neither words nor pixels. */
  Optional<Picture> of(Element element) {
    String description =
        (element.attr(element.hasAttr("alt") ? "alt" : "aria-label")
                + element.select("> title").text())
            .strip()
            .replaceAll("\\s+", " ");
    List<String> labels = element.select("text").eachText();
    Picture.Image image = withPixels && element.nameIs("img") ? held(element.attr("src")) : null;
    return description.isEmpty() && labels.isEmpty() && image == null
        ? Optional.empty()
        : Optional.of(
            new Picture(description, labels, image == null ? null : () -> image, Box.NONE));
  }

  void warn(Remarks remarks) {
    if (unread > 0) {
      remarks.add(
          Warnings.Code.IMAGES_SKIPPED,
          "%s could not be read, since only a PNG or a JPEG within the file itself can be."
              .formatted(Wording.count(unread, "picture")));
    }
  }

  private Picture.@Nullable Image held(String address) {
    int start = address.startsWith("data:") ? address.indexOf(BASE_64) : -1;
    byte[] bytes =
        Base64.decodeBase64(start < 0 ? "" : address.substring(start + BASE_64.length()));
    FileType type = FileType.of(bytes);
    if (type == FileType.PNG || type == FileType.JPEG) {
      return new Picture.Image(type, bytes);
    }
    unread++;
    return null;
  }
}
