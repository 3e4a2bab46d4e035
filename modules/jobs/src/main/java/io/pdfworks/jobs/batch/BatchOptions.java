package io.pdfworks.jobs.batch;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A batch's options, and each item's share of them. */
final class BatchOptions {
  private static final String BATES = "bates";

  private final ObjectNode options;

  /** Those of the tool or the step that gives Bates numbers. */
  private final List<ObjectNode> numberings = new ArrayList<>();

  /** They have been checked by the engine. */
  BatchOptions(String tool, String json) {
    options =
        json.isBlank()
            ? JsonMapper.shared().createObjectNode()
            : (ObjectNode) JsonMapper.shared().readTree(json);
    if (tool.equals(BATES)) {
      numberings.add(options);
    } else if (tool.equals("pipeline")) {
      // As for several files in one call: few of them hold every term.
      options.putIfAbsent("allowNoMatches", options.booleanNode(true));
      options
          .path("steps")
          .valueStream()
          .filter(step -> step.path("tool").asString().equals(BATES))
          .forEach(step -> numberings.add(step.withObjectProperty("options")));
    }
    if (numberings.size() > 1) {
      throw new ApiException(
          ErrorCode.INVALID_OPTION,
          "steps",
          "A batch can have one bates step. Take the others out.");
    }
  }

  /** Null where it gives no Bates numbers. */
  @Nullable Integer firstNumber() {
    return numberings.isEmpty() ? null : numberings.getFirst().path("start").asInt(1);
  }

  String forItem(List<String> passwords, @Nullable Integer firstNumber) {
    numberings.forEach(numbering -> numbering.put("start", firstNumber));
    options.remove("passwords");
    if (!passwords.isEmpty()) {
      passwords.forEach(options.putArray("passwords")::add);
    }
    return options.toString();
  }
}
