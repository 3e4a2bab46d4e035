package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A PowerPoint file. A hidden slide gives an empty folio, so that the others keep their numbers.
 */
record Presentation(Part main, Drawings drawings, Omissions omissions) {
  List<Folio> folios() {
    Map<String, Placeholders> layouts = new HashMap<>();
    List<Folio> folios = new ArrayList<>();
    for (Node entry : main.xml().at("sldIdLst").all("sldId")) {
      int number = folios.size() + 1;
      Part part = main.require(entry.get("r:id"));
      Node slide = part.xml();
      if (!slide.get("show").isEmpty() && !slide.flag("show")) {
        omissions.add(Omissions.Kind.HIDDEN_SLIDE, Integer.toString(number));
        folios.add(Folio.of(number, List.of()));
        continue;
      }
      if (part.related("comments").isPresent()) {
        omissions.add(Omissions.Kind.COMMENT);
      }
      Placeholders placeholders =
          part.related("slideLayout")
              .map(layout -> layouts.computeIfAbsent(layout.name(), _ -> Placeholders.of(layout)))
              .orElse(Placeholders.NONE);
      Shapes shapes = new Shapes(part, placeholders, drawings, omissions);
      List<Element> body = shapes.read(slide.at("cSld", "spTree"));
      part.related("notesSlide").ifPresent(notes -> body.addAll(notesIn(notes)));
      folios.add(new Folio(number, 0, 0, body, List.of(), shapes.foot(), false));
    }
    return folios;
  }

  /** The speaker's notes follow the slide as a quotation. */
  private List<Paragraph> notesIn(Part notes) {
    List<Paragraph> quoted = new ArrayList<>();
    for (Node shape : notes.xml().within("sp")) {
      if (Placeholders.typeOf(shape).equals("body")) {
        for (Paragraph each : new ShapeText(notes, omissions).read(shape.at("txBody"), List.of())) {
          List<Run> runs = new ArrayList<>(each.runs());
          String start =
              (quoted.isEmpty() ? "Notes: " : "")
                  + (each.marker().isEmpty() ? "" : each.marker() + " ");
          runs.addAll(0, start.isEmpty() ? List.of() : List.of(Run.of(start)));
          quoted.add(Paragraph.of(Role.QUOTE, 0, "", runs));
        }
      }
    }
    return quoted;
  }
}
