package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the shapes of a slide, or those that lie on a sheet. */
final class Shapes {
  private static final Set<String> KINDS = Set.of("sp", "grpSp", "pic", "graphicFrame");

  private final Part part;
  private final Placeholders placeholders;
  private final Drawings drawings;
  private final Omissions omissions;
  private final ShapeText text;
  private final List<Paragraph> foot = new ArrayList<>();

  Shapes(Part part, Placeholders placeholders, Drawings drawings, Omissions omissions) {
    this.part = part;
    this.placeholders = placeholders;
    this.drawings = drawings;
    this.omissions = omissions;
    text = new ShapeText(part, omissions);
  }

  /** The title comes first, and the rest as it lies. */
  List<Element> read(Node group) {
    List<Element> elements = new ArrayList<>();
    List<ReadingOrder.Placed> others = new ArrayList<>();
    for (Node shape : group.children()) {
      List<Element> content = KINDS.contains(shape.name()) ? contentOf(shape) : List.of();
      switch (Placeholders.typeOf(shape)) {
        case "title" -> elements.addAll(asHeading(content));
        case "ftr", "dt", "sldNum" -> foot.addAll(Cells.flatten(content, elements));
        default -> others.add(new ReadingOrder.Placed(boxOf(placeholders.placeOf(shape)), content));
      }
    }
    elements.addAll(ReadingOrder.of(others));
    return elements;
  }

  List<Paragraph> foot() {
    return foot;
  }

  private List<Element> contentOf(Node shape) {
    Node properties = shape.first("cNvPr");
    if (properties.flag("hidden")) {
      if (!shape.words().isBlank()) {
        omissions.add(Omissions.Kind.HIDDEN_TEXT);
      }
      return List.of();
    }
    Node graphic = shape.at("graphic", "graphicData");
    return switch (shape.name()) {
      case "grpSp" -> read(shape);
      case "pic" -> List.of(drawings.picture(shape, properties, part));
      case "graphicFrame" ->
          graphic.has("tbl") ? List.of(table(graphic.at("tbl"))) : drawings.framed(graphic, part);
      default -> List.copyOf(text.read(shape.at("txBody"), placeholders.listStylesOf(shape)));
    };
  }

  /** A cell that another spans is stored too, and the grid drops it. */
  private Table table(Node table) {
    List<Table.Cell> cells = new ArrayList<>();
    List<Node> rows = table.all("tr");
    for (int row = 0; row < rows.size(); row++) {
      List<Node> inRow = rows.get(row).all("tc");
      for (int column = 0; column < inRow.size(); column++) {
        Node cell = inRow.get(column);
        cells.add(
            new Table.Cell(
                row,
                column,
                Math.clamp(cell.number("rowSpan", 1), 1, rows.size() - row),
                Math.clamp(cell.number("gridSpan", 1), 1, inRow.size() - column),
                text.read(cell.at("txBody"), List.of()),
                null));
      }
    }
    return TableGrid.of(cells, table.at("tblPr").flag("firstRow") ? 1 : 0);
  }

  private static List<Element> asHeading(List<Element> content) {
    Line line = new Line();
    for (Paragraph paragraph : Cells.flatten(content, new ArrayList<>())) {
      paragraph.runs().forEach(run -> line.add(run.text(), run.look(), run.link()));
      line.add(" ", Look.PLAIN, null);
    }
    return line.isEmpty() ? List.of() : List.of(Paragraph.of(Role.HEADING, 1, "", line.take()));
  }

  private static Box boxOf(Node place) {
    Node offset = place.at("off");
    Node extent = place.at("ext");
    return new Box(
        offset.number("x", 0),
        offset.number("y", 0),
        extent.number("cx", 0),
        extent.number("cy", 0));
  }
}
