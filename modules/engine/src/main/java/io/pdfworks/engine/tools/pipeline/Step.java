package io.pdfworks.engine.tools.pipeline;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tool of a pipeline. What it says and refuses is worded here so that it names the step.
 *
 * @param index from 0
 * @param options as they were given, since each run reads them afresh
 * @param extraFiles which of the call's files, from 0, follow the one that it works on
 */
record Step(int index, Tool tool, JsonObject options, List<Integer> extraFiles) {
  /** Whether it gets all files at once, and not one at a time. */
  boolean gathers() {
    Inputs inputs = tool.spec().inputs();
    return inputs.takesMany() || inputs.minFiles() > 1 + extraFiles.size();
  }

  boolean is(String slug) {
    return tool.spec().slug().equals(slug);
  }

  /** Such as {@code Step 3 (rotate)}. */
  String title() {
    return "Step " + (index + 1) + " (" + tool.spec().slug() + ")";
  }

  String param() {
    return "steps[" + index + "]";
  }

  /** The step's own options, and the passwords that these files came with. */
  String optionsFor(List<Item> files) {
    if (files.stream().allMatch(file -> file.password().isEmpty())) {
      return options.toString();
    }
    JsonArray passwords = Json.array();
    files.forEach(file -> passwords.add(file.password()));
    return new JsonObject(options).set("passwords", passwords).toString();
  }

  /** Only once they have been checked. */
  Options parsedOptions() {
    return Options.parse(options.toString(), tool.spec().options(), Integer.MAX_VALUE);
  }

  /** What its options, which have been checked, offer for a file that came without a password. */
  String ownPassword() {
    JsonValue each = options.get("passwords");
    String first = each instanceof JsonArray list ? list.get(0).asString() : "";
    JsonValue one = options.get("password");
    return first.isEmpty() && one != null && one.isString() ? one.asString() : first;
  }

  /** The tool's refusal of a run on these files, in the terms of the pipeline's call. */
  ToolException blame(ToolException refusal, List<Item> files) {
    return new ToolException(
        refusal.code(), paramFor(refusal.param(), files), title() + ": " + refusal.getMessage());
  }

  /** For a step that cannot work on what comes before it: {@code "gives no PDF"}. */
  ToolException cannotFollow(Step previous, String predicate) {
    return new ToolException(
        ToolException.Code.INVALID_OPTION,
        param() + ".tool",
        title()
            + " has nothing to work on, because "
            + previous.tool.spec().slug()
            + " "
            + predicate
            + ". Make step "
            + (previous.index + 1)
            + " the last, or take it out.");
  }

  private String paramFor(@Nullable String own, List<Item> files) {
    if (own == null || own.equals("file")) {
      return param();
    }
    for (int file = 0; file < files.size(); file++) {
      if (own.equals("file[" + file + "]")) {
        int origin = files.get(file).origin();
        return origin == Item.SEVERAL ? param() : "file[" + origin + "]";
      }
    }
    return param() + (own.equals("options") ? "." : ".options.") + own;
  }
}
