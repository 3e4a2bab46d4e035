package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.text.TextLine;
import java.util.List;

/** {@code add-text}. */
record AddText(Options given, Bounds box, String param) implements Edit {
  private static final Option<String> TEXT =
      Option.required("text", TextBox.TEXT, "What to write. It may have line breaks.");

  static final EditType TYPE =
      new EditType(
          "add-text",
          "Writes text on the page, wrapped at the rectangle's width. What does not fit runs on below.",
          TextStyle.after(Regions.and(TEXT)),
          (given, param) -> new AddText(given, Regions.withArea(given, param), param));

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param).ifPresent(leaf -> write(desk, Overlay.of(leaf, box, param)));
  }

  private void write(Desk desk, Overlay place) {
    TextStyle style = TextStyle.of(given);
    String text = given.get(TEXT).stripTrailing();
    if (text.isEmpty()) {
      return;
    }
    double em = style.fontSize();
    List<TextLine> lines =
        desk.typesetter()
            .wrap(text, style.font(), place.seen().width() / em, param + "." + TEXT.name());
    double lastBaseline =
        ((lines.size() - 1) * TextBox.PITCH + style.font().baselineIn(TextBox.PITCH)) * em;
    if (lastBaseline > place.seen().top()) {
      desk.supplies()
          .warnings()
          .add(
              Warnings.Code.CONTENT_HIDDEN,
              "Added text runs off the bottom of page "
                  + place.leaf().number()
                  + ". Make its box wider or its letters smaller.");
    }
    Standards.of(desk).conformance().allowForUntagged("added content");
    Covers.of(desk).watch(place, Covers.Addition.OTHER);
    place.draw(place.placed(TextBox.draw(desk, lines, style, place.size())));
  }
}
