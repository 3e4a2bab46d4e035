package io.pdfworks.engine;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Passwords;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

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
    Gives gives,
    Location location,
    List<Option<?>> options) {

  /** What the answer usually holds, which decides what can follow it in a pipeline. */
  public enum Gives {
    PDF,
    PICTURES,
    /** Text, or a description of the file. */
    DATA,
    /** A file for another program, such as Word. */
    DOCUMENT
  }

  public enum Location {
    /** Runs in a browser, and on a server only through the API. */
    DEVICE,
    SERVER
  }

  /** Edits may hold pictures, and a pipeline's steps may hold edits. */
  private static final Set<String> LARGE_OPTIONS = Set.of("edits", "steps");

  public static ToolSpec forOneFile(
      String slug,
      String name,
      String route,
      String category,
      String summary,
      List<Option<?>> options) {
    return new ToolSpec(
        slug,
        name,
        route,
        category,
        summary,
        Inputs.ONE_PDF,
        Gives.PDF,
        Location.DEVICE,
        withPasswords(options));
  }

  public static ToolSpec forManyFiles(
      String slug,
      String name,
      String route,
      String category,
      String summary,
      List<Option<?>> options) {
    return forOneFile(slug, name, route, category, summary, options).taking(Inputs.PDFS);
  }

  public ToolSpec taking(Inputs others) {
    return new ToolSpec(slug, name, route, category, summary, others, gives, location, options);
  }

  public ToolSpec giving(Gives other) {
    return new ToolSpec(slug, name, route, category, summary, inputs, other, location, options);
  }

  public ToolSpec runningOn(Location other) {
    return new ToolSpec(slug, name, route, category, summary, inputs, gives, other, options);
  }

  /** How large its options may be, as JSON. */
  public int optionsBytes(Limits limits) {
    boolean takesEdits = options.stream().map(Option::name).anyMatch(LARGE_OPTIONS::contains);
    return takesEdits ? limits.largestOptionsBytes() : limits.optionsBytes();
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
        .add("location", location.name().toLowerCase(Locale.ROOT))
        .add("accepts", Json.array(inputs.accepts().toArray(new String[0])))
        .add("acceptsExtra", Json.array(inputs.acceptsExtra().toArray(new String[0])))
        .add("gives", gives.name().toLowerCase(Locale.ROOT))
        .add("minFiles", inputs.minFiles())
        .add("maxFiles", inputs.maxFiles(limits))
        .add("options", Options.schema(options));
  }

  private static List<Option<?>> withPasswords(List<Option<?>> own) {
    List<Option<?>> all = new ArrayList<>(own);
    all.addAll(Passwords.OPTIONS);
    return List.copyOf(all);
  }
}
