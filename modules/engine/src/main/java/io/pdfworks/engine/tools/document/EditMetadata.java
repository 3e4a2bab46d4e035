package io.pdfworks.engine.tools.document;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Xmp;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Reads, sets or removes a file's title, author and the like. */
final class EditMetadata implements Tool {
  private static final List<Option<?>> VALUES = valueOptions();

  @Override
  public ToolSpec spec() {
    List<Option<?>> options = new ArrayList<>(VALUES);
    options.add(0, Action.OPTION);
    return ToolSpec.forOneFile(
        "metadata",
        "Edit PDF metadata",
        "/edit-pdf-metadata",
        "edit",
        "See, change or remove the title, author and other details.",
        options);
  }

  @Override
  public void check(Options options, int fileCount) {
    Action.of(options, VALUES);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Answers answers = bench.answers();
    return switch (Action.of(bench.options(), VALUES)) {
      case READ -> answers.json(bench.stemWith("metadata"), read(bench.document()));
      case SET -> answers.pdf(bench.stemWith("edited"), MetadataChange.apply(bench));
      case REMOVE -> answers.pdf(bench.stemWith("no-metadata"), MetadataRemoval.apply(bench));
    };
  }

  /** XMP stands in for what the information dictionary lacks: PDF 2.0 files have nothing else. */
  private static JsonObject read(Document document) {
    COSDictionary info = Cos.child(document.file().trailer(), COSName.INFO);
    Xmp xmp = Objects.requireNonNullElse(Xmp.of(document.catalog()), Xmp.empty());
    JsonObject json = Json.object();
    for (MetadataField field : MetadataField.values()) {
      COSDictionary owner = field == MetadataField.LANGUAGE ? document.catalog() : info;
      String own = MetadataField.printable(Text.of(owner.getItem(field.key())));
      String other =
          field == MetadataField.AUTHOR
              ? String.join("; ", xmp.valuesOf(field.property()))
              : xmp.firstOf(field.property());
      json.add(
          field.option().name(),
          own.isEmpty() ? other : field == MetadataField.CREATED ? DateSpelling.fromPdf(own) : own);
    }
    JsonArray custom = Json.array();
    for (CustomField field : CustomField.in(info)) {
      custom.add(Json.object().add("name", field.name()).add("value", field.value()));
    }
    String modified = DateSpelling.fromPdf(Text.of(info.getItem(COSName.MOD_DATE)).trim());
    return json.add("modified", modified.isEmpty() ? xmp.firstOf("xmp:ModifyDate") : modified)
        .add("custom", custom)
        .add("hasXmp", document.catalog().getCOSStream(COSName.METADATA) != null);
  }

  private static List<Option<?>> valueOptions() {
    List<Option<?>> options = new ArrayList<>();
    Arrays.stream(MetadataField.values()).forEach(field -> options.add(field.option()));
    options.add(CustomField.OPTION);
    return List.copyOf(options);
  }
}
