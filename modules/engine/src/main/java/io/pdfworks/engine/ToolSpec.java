package io.pdfworks.engine;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Passwords;
import java.util.ArrayList;
import java.util.List;

/**
 * A tool's entry in the catalogue.
 *
 * @param slug its name in the API
 * @param route the path of its page
 * @param category where the home page lists it
 */
public record ToolSpec(
    String slug,
    String name,
    String route,
    String category,
    String summary,
    Inputs inputs,
    List<Option<?>> options) {

  public static ToolSpec forOneFile(
      String slug,
      String name,
      String route,
      String category,
      String summary,
      List<Option<?>> options) {
    return new ToolSpec(
        slug, name, route, category, summary, Inputs.ONE_PDF, withPasswords(options));
  }

  public static ToolSpec forManyFiles(
      String slug,
      String name,
      String route,
      String category,
      String summary,
      List<Option<?>> options) {
    return new ToolSpec(slug, name, route, category, summary, Inputs.PDFS, withPasswords(options));
  }

  public ToolSpec taking(Inputs others) {
    return new ToolSpec(slug, name, route, category, summary, others, options);
  }

  /** A JSON Schema. */
  public String optionsSchema() {
    return Options.schema(options).toString();
  }

  JsonObject toJson(Limits limits) {
    return Json.object()
        .add("slug", slug)
        .add("name", name)
        .add("summary", summary)
        .add("category", category)
        .add("route", route)
        .add("location", "device")
        .add("accepts", Json.array(inputs.accepts().toArray(new String[0])))
        .add("acceptsExtra", Json.array(inputs.acceptsExtra().toArray(new String[0])))
        .add("minFiles", 1)
        .add("maxFiles", inputs.maxFiles(limits))
        .add("options", Options.schema(options));
  }

  private static List<Option<?>> withPasswords(List<Option<?>> own) {
    List<Option<?>> all = new ArrayList<>(own);
    all.addAll(Passwords.OPTIONS);
    return List.copyOf(all);
  }
}
