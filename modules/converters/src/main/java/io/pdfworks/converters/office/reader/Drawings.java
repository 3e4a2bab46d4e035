package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.run.Wording;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The pictures, charts and diagrams that all three formats embed alike. */
final class Drawings {
  private final boolean withPixels;
  private final Omissions omissions;

  /** A logo on every slide is carried, and recognized, once. */
  private final Set<String> loaded = new HashSet<>();

  Drawings(boolean withPixels, Omissions omissions) {
    this.withPixels = withPixels;
    this.omissions = omissions;
  }

  /** The id is that of the relationship to its file. */
  Picture picture(String description, String id, Part owner) {
    Picture.Image image = withPixels ? load(id, owner) : null;
    return new Picture(
        description.strip().replaceAll("\\s+", " "),
        List.of(),
        image == null ? null : () -> image,
        Box.NONE);
  }

  /** The properties describe it, unless it does so itself. */
  Picture picture(Node pic, Node properties, Part owner) {
    Node blip = pic.first("blip");
    String description =
        Stream.of(pic.first("cNvPr").get("descr"), properties.get("descr"), properties.get("title"))
            .filter(text -> !text.isBlank())
            .findFirst()
            .orElse("");
    return picture(
        description,
        blip.get("r:embed").isEmpty() ? blip.get("r:link") : blip.get("r:embed"),
        owner);
  }

  /** What a frame holds, if that is a chart, a diagram or another file. */
  List<Element> framed(Node graphicData, Part owner) {
    for (Node object : graphicData.all("oleObj")) {
      embedded(object.get("progId"));
    }
    if (graphicData.has("chart")) {
      return owner
          .withId(graphicData.at("chart").get("r:id"))
          .map(chart -> Charts.read(chart.xml(), omissions))
          .orElseGet(this::lost);
    }
    if (graphicData.has("relIds")) {
      return owner
          .withId(graphicData.at("relIds").get("r:dm"))
          .map(data -> Diagrams.read(data.xml()))
          .orElseGet(this::lost);
    }
    return List.of();
  }

  void embedded(String kind) {
    omissions.add(
        Omissions.Kind.EMBEDDED_FILE, kind.isEmpty() ? "an object" : Wording.quoted(kind));
  }

  private List<Element> lost() {
    omissions.add(Omissions.Kind.CHART);
    return List.of();
  }

  private Picture.@Nullable Image load(String id, Part owner) {
    Optional<Part> file = owner.withId(id);
    if (file.isPresent() && !loaded.add(file.get().name())) {
      return null;
    }
    Optional<Picture.Image> image = file.map(Part::bytes).flatMap(Drawings::asImage);
    if (image.isEmpty()) {
      omissions.add(
          Omissions.Kind.PICTURE,
          Wording.quoted(file.map(Part::fileName).orElse(owner.addressOf(id))));
    }
    return image.orElse(null);
  }

  private static Optional<Picture.Image> asImage(byte[] bytes) {
    FileType type = FileType.of(bytes);
    if (type == FileType.PNG || type == FileType.JPEG) {
      return Optional.of(new Picture.Image(type, bytes));
    }
    try {
      BufferedImage pixels = ImageIO.read(new ByteArrayInputStream(bytes));
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      return pixels != null && ImageIO.write(pixels, "png", png)
          ? Optional.of(new Picture.Image(FileType.PNG, png.toByteArray()))
          : Optional.empty();
    } catch (IOException | RuntimeException _) { // ImageIO throws anything at a damaged picture
      return Optional.empty();
    }
  }
}
