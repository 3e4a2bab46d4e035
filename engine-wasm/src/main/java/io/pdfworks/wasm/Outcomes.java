package io.pdfworks.wasm;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.Warning;
import java.util.Base64;

/** Spells the end of a run as the {@code Outcome} of {@code wasm.ts}. */
final class Outcomes {
  private Outcomes() {}

  static JsonObject of(Result result) {
    JsonArray parts = Json.array();
    for (Result.Part part : result.parts()) {
      parts.add(
          Json.object()
              .add("filename", part.filename())
              .add("mediaType", part.mediaType())
              .add("offset", part.offset())
              .add("size", part.size())
              .add("pageCount", part.pageCount()));
    }
    JsonArray artifacts = Json.array();
    for (Result.Artifact artifact : result.artifacts()) {
      artifacts.add(
          Json.object()
              .add("kind", artifact.kind())
              .add("filename", artifact.filename())
              .add("mediaType", artifact.mediaType())
              .add("base64", Base64.getEncoder().encodeToString(artifact.content())));
    }
    JsonArray warnings = Json.array();
    for (Warning warning : result.warnings()) {
      warnings.add(Json.object().add("code", warning.code()).add("message", warning.message()));
    }
    Integer pageCount = result.pageCount();
    JsonObject fields =
        Json.object()
            .add("filename", result.filename())
            .add("mediaType", result.mediaType())
            .add("size", result.size())
            .add("pageCount", pageCount == null ? Json.NULL : Json.value(pageCount.intValue()))
            .add("parts", parts)
            .add("artifacts", artifacts)
            .add("warnings", warnings);
    return Json.object().add("result", fields);
  }

  static JsonObject of(ToolException refusal) {
    JsonObject fields =
        Json.object()
            .add("type", refusal.code().type())
            .add("code", refusal.code().wireName())
            .add("message", refusal.getMessage())
            .add("param", refusal.param());
    return Json.object().add("error", fields);
  }

  static JsonObject lacking(String resource) {
    return Json.object().add("lacksResource", resource);
  }

  static JsonObject lackingOpinion() {
    return Json.object().add("lacksOpinion", true);
  }

  static JsonObject lacking(Renderer.Order order) {
    JsonArray canvases = Json.array();
    for (Renderer.Canvas canvas : order.canvases()) {
      canvases.add(Json.object().add("width", canvas.width()).add("height", canvas.height()));
    }
    JsonObject fields =
        Json.object()
            .add("mediaType", order.format().mediaType())
            .add("quality", order.quality())
            .add("canvases", canvases);
    return Json.object().add("lacksDrawings", fields);
  }
}
