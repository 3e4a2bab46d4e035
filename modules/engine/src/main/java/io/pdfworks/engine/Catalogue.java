package io.pdfworks.engine;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import io.pdfworks.engine.options.Spelling;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.document.DocumentTools;
import io.pdfworks.engine.tools.editing.EditingTools;
import io.pdfworks.engine.tools.export.ExportTools;
import io.pdfworks.engine.tools.flatten.Flatten;
import io.pdfworks.engine.tools.forms.FormTools;
import io.pdfworks.engine.tools.images.ImageTools;
import io.pdfworks.engine.tools.layout.LayoutTools;
import io.pdfworks.engine.tools.ocr.Ocr;
import io.pdfworks.engine.tools.office.OfficeToPdf;
import io.pdfworks.engine.tools.optimize.OptimizeTools;
import io.pdfworks.engine.tools.pages.PageTools;
import io.pdfworks.engine.tools.pipeline.Pipeline;
import io.pdfworks.engine.tools.reading.ReadingTools;
import io.pdfworks.engine.tools.redaction.RedactionTools;
import io.pdfworks.engine.tools.render.RenderTools;
import io.pdfworks.engine.tools.sanitize.SanitizeTools;
import io.pdfworks.engine.tools.security.SecurityTools;
import io.pdfworks.engine.tools.segments.SegmentTools;
import io.pdfworks.engine.tools.stamps.StampTools;
import io.pdfworks.engine.tools.tables.PdfToExcel;
import io.pdfworks.engine.tools.web.WebTools;
import java.util.List;
import java.util.stream.Stream;

/** Every tool. The API, the pages, the location indicator and the docs all come from this list. */
public final class Catalogue {
  private static final List<Tool> STEPS =
      Stream.of(
              PageTools.ALL,
              LayoutTools.ALL,
              OptimizeTools.ALL,
              StampTools.ALL,
              ImageTools.ALL,
              OfficeToPdf.ALL,
              RenderTools.ALL,
              WebTools.ALL,
              DocumentTools.ALL,
              EditingTools.ALL,
              ReadingTools.ALL,
              ExportTools.ALL,
              SegmentTools.ALL,
              List.<Tool>of(new PdfToExcel()),
              Flatten.ALL,
              FormTools.ALL,
              RedactionTools.ALL,
              Ocr.ALL,
              SecurityTools.ALL,
              SanitizeTools.ALL)
          .flatMap(List::stream)
          .toList();
  private static final List<Tool> TOOLS =
      Stream.concat(STEPS.stream(), Stream.of(new Pipeline(STEPS))).toList();

  private Catalogue() {}

  public static List<ToolSpec> tools() {
    return TOOLS.stream().map(Tool::spec).toList();
  }

  /** The names of the classes whose work the browser's module can go without. */
  public static List<String> serverToolClasses() {
    return TOOLS.stream()
        .filter(tool -> tool.spec().location() == ToolSpec.Location.SERVER)
        .map(tool -> tool.getClass().getName())
        .toList();
  }

  /** Throws {@code unknown_tool} where there is none. */
  public static ToolSpec get(String slug) {
    return tool(slug).spec();
  }

  /** What the web app is built with: {@link Engine#catalogue}, less what depends on a server. */
  public static String json() {
    JsonArray data = Json.array();
    tools().forEach(spec -> data.add(spec.toJson(Limits.DEFAULT)));
    return Json.object().add("data", data).toString();
  }

  static Tool tool(String slug) {
    for (Tool tool : TOOLS) {
      if (tool.spec().slug().equals(slug)) {
        return tool;
      }
    }
    List<String> slugs = tools().stream().map(ToolSpec::slug).toList();
    throw new ToolException(
        ToolException.Code.UNKNOWN_TOOL,
        "tool",
        "There is no tool " + Wording.quoted(slug) + ". " + Spelling.advice(slug, slugs));
  }
}
