package io.pdfworks.engine.tools.forms;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.csv.CsvWriter;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Reads what forms hold, in shapes that {@code fill-form} takes back. */
final class ExportFormData implements Tool {
  private enum Format {
    JSON,
    CSV
  }

  private static final Option<Format> FORMAT =
      Option.withDefault(
          "format",
          OptionType.oneOf(Format.values()),
          Json.value("json"),
          "JSON also describes the fields. CSV has one row for each file.");

  /** The heading of the column with the files' names, which must not be a field's. */
  static String fileColumn(Predicate<String> isField) {
    return isField.test("file") ? "(file)" : "file";
  }

  @Override
  public ToolSpec spec() {
    return ToolSpec.forManyFiles(
            "form-data",
            "Export form data",
            "/export-pdf-form-data",
            FormTools.CATEGORY,
            "Collect the answers from filled forms into a spreadsheet or JSON.",
            List.of(FORMAT))
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    int count = bench.files().count();
    String stem = count == 1 ? bench.stemWith("data") : "form-data";
    if (bench.options().get(FORMAT) == Format.CSV) {
      byte[] csv = Utf8Encoder.of(table(bench));
      return bench
          .answers()
          .file(
              new Answers.File(
                  stem + ".csv", CsvWriter.MEDIA_TYPE, 0, (to, _) -> to.write(csv, 0, csv.length)));
    }
    JsonArray files = Json.array();
    for (int index : readable(bench, _ -> {})) {
      Document document = bench.files().pdf(index);
      if (XfaUse.of(document, bench.progress()) == Form.Xfa.DYNAMIC) {
        bench
            .warnings()
            .add(
                Warnings.Code.XFA_DROPPED,
                document.quotedName()
                    + " is a dynamic XFA form, whose fields and values are not read. Export its data in Adobe Reader.");
      }
      JsonObject form = new FormReport(document, bench.progress()).toJson();
      files.add(
          count == 1 ? form : Json.object().add("file", bench.files().name(index)).merge(form));
    }
    return bench
        .answers()
        .json(stem, count == 1 ? files.get(0).asObject() : Json.object().add("files", files));
  }

  /** Warns of the others. If none can be read, the first one's reason is the error. */
  private static List<Integer> readable(Workbench bench, Consumer<Document> check) {
    List<Integer> readable = new ArrayList<>();
    List<ToolException> refusals = new ArrayList<>();
    for (int index = 0; index < bench.files().count(); index++) {
      try {
        check.accept(bench.files().pdf(index));
        readable.add(index);
      } catch (ToolException refusal) {
        refusals.add(refusal);
        bench
            .warnings()
            .add(Warnings.Code.FILE_SKIPPED, refusal.getMessage() + " It was left out.");
      }
    }
    if (readable.isEmpty()) {
      throw refusals.get(0);
    }
    return readable;
  }

  private static String table(Workbench bench) {
    Set<String> names = new LinkedHashSet<>();
    List<JsonObject> rows = new ArrayList<>();
    List<Integer> files =
        readable(bench, document -> XfaUse.requireOrdinaryFields(document, bench.progress()));
    for (int file : files) {
      JsonObject values = new FormReport(bench.files().pdf(file), bench.progress()).values();
      names.addAll(values.names());
      rows.add(values);
    }
    List<String> header = new ArrayList<>(names);
    header.add(0, fileColumn(names::contains));
    CsvWriter csv = new CsvWriter().row(header);
    for (int index = 0; index < rows.size(); index++) {
      Map<String, String> cells = new HashMap<>();
      rows.get(index).forEach(member -> cells.put(member.getName(), cell(member.getValue())));
      cells.put(header.get(0), bench.files().name(files.get(index)));
      csv.row(header.stream().map(name -> cells.getOrDefault(name, "")).toList());
    }
    return csv.text();
  }

  private static String cell(JsonValue value) {
    if (value.isArray()) {
      return String.join("\n", value.asArray().values().stream().map(JsonValue::asString).toList());
    }
    return value.isString() ? value.asString() : value.toString();
  }
}
