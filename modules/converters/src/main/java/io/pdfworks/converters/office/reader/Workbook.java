package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** An Excel file. A hidden sheet gives an empty folio, so that the others keep their numbers. */
record Workbook(Part main, Path file, Drawings drawings, Omissions omissions) {
  List<Folio> folios() throws IOException {
    Node book = main.xml();
    List<Folio> folios = new ArrayList<>();
    try (Calculator calculator = new Calculator(file)) {
      CellValues values =
          new CellValues(main, book.at("workbookPr").flag("date1904"), calculator, omissions);
      for (Node entry : book.at("sheets").all("sheet")) {
        List<Element> body = new ArrayList<>();
        String name = entry.get("name");
        if (entry.get("state").matches("hidden|veryHidden")) {
          omissions.add(Omissions.Kind.HIDDEN_SHEET, Wording.quoted(name));
        } else {
          Part sheet = main.require(entry.get("r:id"));
          body.addAll(Islands.of(new Worksheet(sheet, name, values, omissions).cells()));
          sheet.related("drawing").ifPresent(drawing -> body.addAll(shapesIn(drawing)));
          sheet.related("comments").ifPresent(_ -> omissions.add(Omissions.Kind.COMMENT));
          Stream.of("oleObject", "package")
              .flatMap(type -> sheet.allRelated(type).stream())
              .forEach(object -> drawings.embedded(object.fileName()));
        }
        if (!body.isEmpty()) {
          body.addFirst(Paragraph.of(Role.HEADING, 1, "", List.of(Run.of(name))));
        }
        folios.add(Folio.of(folios.size() + 1, body));
      }
    }
    return folios;
  }

  private List<Element> shapesIn(Part drawing) {
    Shapes shapes = new Shapes(drawing, Placeholders.NONE, drawings, omissions);
    return drawing.xml().children().stream()
        .sorted(
            Comparator.comparingInt(anchor -> NumberUtils.toInt(anchor.at("from", "row").text())))
        .flatMap(anchor -> shapes.read(anchor).stream())
        .toList();
  }
}
