package io.pdfworks.engine.form.propose;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Scenes;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Proposes fields for the pages of one document. Their names are unique within it. */
public final class Proposals {
  private final Document document;
  private final Scenes scenes;
  private final Progress progress;
  private final Names names;

  /** No proposal takes one of the names, or that of a field of the document. */
  public Proposals(Document document, Collection<String> taken, Host host, Progress progress) {
    this.document = document;
    this.progress = progress;
    scenes = new Scenes(document.catalog(), new Fonts(host, progress), progress);
    names = new Names(taken);
    document
        .form()
        .outermostNamed()
        .forEach(field -> names.reserve(Text.of(field.getItem(COSName.T))));
  }

  /**
   * Items of {@code create-form}'s {@code fields}, in reading order.
   *
   * @param placed in user space, where fields are about to be added
   * @throws UnreadableContentException where it cannot be said what the page draws
   */
  public List<JsonObject> on(int pageIndex, List<Bounds> placed) {
    COSDictionary page = document.pages().get(pageIndex);
    List<Bounds> taken = new ArrayList<>(placed);
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      Box box = Box.of(annotation, COSName.RECT);
      if (box != null && Cos.is(annotation, COSName.SUBTYPE, COSName.WIDGET)) {
        taken.add(Bounds.of(box));
      }
    }
    Survey survey = Survey.of(scenes.page(page), PageFrame.of(page), progress);
    List<Spot> spots =
        Spots.on(
            survey, taken.stream().map(box -> Survey.moved(box, survey.fromUserSpace())).toList());
    Map<Spot, Buttons.Choice> choices = Buttons.group(spots, survey, names);
    List<JsonObject> fields = new ArrayList<>();
    for (Spot spot : spots) {
      JsonObject field = Json.object().add(Regions.PAGE.name(), pageIndex + 1);
      Regions.describe(Survey.moved(spot.box(), survey.toUserSpace()), field);
      Buttons.Choice choice = choices.get(spot);
      fields.add(choice == null ? describe(spot, field) : describe(choice, field));
    }
    return fields;
  }

  private JsonObject describe(Spot spot, JsonObject field) {
    String label = Names.tidied(spot.label());
    boolean isSignature = spot.kind() == Spot.Kind.TEXT && Names.asksForSignature(label);
    String kind = spot.isButton() ? "checkbox" : isSignature ? "signature" : "text";
    field.add("kind", kind).add("name", names.after(label, spot.isButton() ? "Check box" : "Text"));
    if (!label.isEmpty()) {
      field.add("label", label);
    }
    if (spot.kind() == Spot.Kind.COMB) {
      field.add("comb", true).add("maxLength", spot.cells());
    } else if (!isSignature && spot.holdsSeveralLines()) {
      field.add("multiline", true);
    }
    return field;
  }

  private static JsonObject describe(Buttons.Choice choice, JsonObject field) {
    return field.add("kind", "radio").add("name", choice.group()).add("choice", choice.value());
  }
}
