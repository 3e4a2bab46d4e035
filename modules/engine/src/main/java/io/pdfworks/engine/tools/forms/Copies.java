package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.csv.Row;
import io.pdfworks.engine.csv.Table;
import io.pdfworks.engine.font.reading.Fonts;
import io.pdfworks.engine.form.Admission;
import io.pdfworks.engine.form.Given;
import io.pdfworks.engine.form.Names;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.look.Pens;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the CSV that follows a form, and checks every cell before a copy is made. */
final class Copies {
  private static final int MOST_ROWS = 5000;
  private static final int FAULTS_LISTED = 10;

  /**
   * @param label what the copy's name gains
   */
  record Copy(int row, String label, Map<String, Given> values) {}

  private record Column(int index, String heading, Field field, Admission admission) {}

  private final Workbench bench;
  private final Map<String, Given> shared;
  private final InputFile file;
  private final FieldIndex fields;
  private final Columns names;
  private final Pens pens;
  private final List<String> faults = new ArrayList<>();

  Copies(Workbench bench, Map<String, Given> shared) {
    this.bench = bench;
    this.shared = shared;
    Document form = bench.document();
    file = bench.files().bytes(1);
    fields = FieldIndex.of(form, bench.progress());
    names = new Columns(fields);
    pens =
        new Pens(
            form,
            form.form().settings(),
            new Fonts(bench.host(), bench.progress()),
            new Typesetter(bench.host()));
  }

  List<Copy> read() {
    Table table =
        Table.read(file, heading -> !names.meantBy(heading).isEmpty(), MOST_ROWS, bench.progress());
    List<Column> columns = columnsOf(table.header());
    checkShared();
    int nameColumn = nameColumnIn(table.header());
    checkOtherColumns(table, columns, nameColumn);
    if (table.rows().isEmpty()) {
      throw refusal("has a header and no rows below it. Add a row for each copy.");
    }
    for (Row row : table.unusualRows()) {
      bench
          .warnings()
          .add(
              Warnings.Code.UNUSUAL_ROW,
              "Row "
                  + row.number()
                  + " of "
                  + file.quotedName()
                  + " has far fewer values than the others, as units, a total or a note would. It has a copy like any other.");
    }
    List<Copy> copies = new ArrayList<>();
    for (Row row : table.rows()) {
      copies.add(
          new Copy(
              row.number(), nameColumn < 0 ? "" : row.cell(nameColumn), valuesOf(row, columns)));
    }
    if (!faults.isEmpty()) {
      throw refusalOfFaults("");
    }
    return copies;
  }

  private List<Column> columnsOf(Row header) {
    Map<Field, Column> columns = new LinkedHashMap<>();
    for (int index = 0; index < header.cells().size(); index++) {
      String heading = header.cell(index);
      List<Field> meant = names.meantBy(heading);
      if (meant.size() > 1) {
        throw refusal(
            "has a column "
                + Wording.quoted(heading)
                + " that could mean "
                + Warnings.some(meant.stream().map(Field::quotedName).toList())
                + ". Head it with the full name of one.");
      }
      for (Field field : meant) {
        Column other =
            columns.put(field, new Column(index, heading, field, new Admission(field, pens)));
        if (other != null) {
          throw refusal(
              "has two columns for the field "
                  + field.quotedName()
                  + ": "
                  + Wording.quoted(other.heading)
                  + " and "
                  + Wording.quoted(heading)
                  + ". Remove one.");
        }
      }
    }
    if (columns.isEmpty()) {
      String first = header.cell(0);
      throw refusal(
          "has no header row that names a field of "
              + bench.document().quotedName()
              + ", which has none called "
              + Wording.quoted(first)
              + ". "
              + Names.advice(first, fields.named()));
    }
    return List.copyOf(columns.values());
  }

  /** A name that the form lacks is refused by the first copy, before any of it is written. */
  private void checkShared() {
    shared.forEach((name, value) -> {
      Field field = fields.find(name);
      if (field != null) {
        new Admission(field, pens).of(value, "values." + name);
      }
    });
  }

  /** -1 where none was asked for. */
  private int nameColumnIn(Row header) {
    String asked = bench.options().find(FillForm.NAME_COLUMN).orElse("");
    int index = header.cells().stream().map(Columns::plain).toList().indexOf(Columns.plain(asked));
    if (index < 0 && !asked.isEmpty()) {
      throw Options.invalid(
          FillForm.NAME_COLUMN.name(),
          "is "
              + Wording.quoted(asked)
              + ", and "
              + file.quotedName()
              + " has no such column. It has "
              + Warnings.some(header.cells().stream().map(Wording::quoted).toList())
              + ".");
    }
    return asked.isEmpty() ? -1 : index;
  }

  /** A list often has more columns than the form, but one that is nearly a field's is a slip. */
  private void checkOtherColumns(Table table, List<Column> columns, int nameColumn) {
    Set<Integer> used = new HashSet<>(List.of(nameColumn));
    columns.forEach(column -> used.add(column.index));
    Set<Field> unfilled = new LinkedHashSet<>(fields.named());
    columns.forEach(column -> unfilled.remove(column.field));
    List<String> ignored = new ArrayList<>();
    for (int index = 0; index < table.header().cells().size(); index++) {
      bench.progress().checkpoint();
      int column = index;
      String heading = table.header().cell(index);
      if (used.contains(index)
          || heading.equals(ExportFormData.fileColumn(name -> fields.find(name) != null))
          || table.rows().stream().allMatch(row -> row.cell(column).isBlank())) {
        continue;
      }
      if (unfilled.stream().anyMatch(field -> Names.areClose(heading, field.name()))) {
        throw refusal(
            "has a column "
                + Wording.quoted(heading)
                + ", and the form has no such field. "
                + Names.advice(heading, List.copyOf(unfilled))
                + " Rename or remove the column.");
      }
      ignored.add(heading.isBlank() ? "column " + (index + 1) : Wording.quoted(heading));
    }
    if (!ignored.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.COLUMNS_IGNORED,
              "These columns of "
                  + file.quotedName()
                  + " name no field of the form and were not used: "
                  + Warnings.some(ignored)
                  + ". form-data lists the fields' names.");
    }
  }

  /** An empty cell clears its field, unless that is read-only or has a value for all copies. */
  private Map<String, Given> valuesOf(Row row, List<Column> columns) {
    Map<String, Given> values = new LinkedHashMap<>(shared);
    for (Column column : columns) {
      bench.progress().checkpoint();
      Given value = Given.of(row.cell(column.index));
      boolean isSettled =
          shared.containsKey(column.field.name()) || column.field.node().has(Flag.READ_ONLY);
      if (value.texts().isEmpty() && isSettled) {
        continue;
      }
      try {
        column.admission.of(value, "values");
      } catch (ToolException e) {
        faults.add(
            "In row "
                + row.number()
                + ", column "
                + Wording.quoted(column.heading)
                + ": "
                + e.getMessage());
        if (faults.size() == FAULTS_LISTED) {
          throw refusalOfFaults("at least ");
        }
      }
      values.put(column.field.name(), value);
    }
    return values;
  }

  private ToolException refusalOfFaults(String qualifier) {
    return refusal(
        "has "
            + qualifier
            + Wording.count(faults.size(), "value")
            + " that cannot be used.\n"
            + String.join("\n", faults));
  }

  private ToolException refusal(String predicate) {
    return file.refusal(ToolException.Code.INVALID_OPTION, predicate);
  }
}
