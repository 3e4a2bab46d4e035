package io.pdfworks.jobs.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.documents.UploadForm;
import io.pdfworks.documents.Uploads;
import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.Jobs;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.OptionsLimit;
import io.pdfworks.platform.Receipts;
import io.pdfworks.platform.RequestId;
import io.pdfworks.platform.Settings;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping("/v1/tools")
@Tag(name = "Tools")
class ToolsController {
  private static final String OPTIONS = "options";
  private static final String INCLUDE_ARTIFACTS = "includeArtifacts";
  private static final List<String> FIELDS = List.of(OPTIONS, Timestamps.FIELD, INCLUDE_ARTIFACTS);
  private static final Pattern RESPOND_ASYNC =
      Pattern.compile("(?i)(^|,)\\s*respond-async\\s*($|[,;])");

  private final Engine engine;
  private final Jobs jobs;
  private final Uploads uploads;
  private final OneCallAnswers answers;
  private final Settings settings;
  private final Receipts receipts;

  ToolsController(
      Engine engine,
      Jobs jobs,
      Uploads uploads,
      OneCallAnswers answers,
      Settings settings,
      Receipts receipts) {
    this.receipts = receipts;
    this.engine = engine;
    this.jobs = jobs;
    this.uploads = uploads;
    this.answers = answers;
    this.settings = settings;
  }

  @Operation(summary = "List the tools, each with a JSON Schema of its options")
  @SecurityRequirements
  @GetMapping
  void listTools(HttpServletResponse response) throws IOException {
    response.setContentType(MediaType.APPLICATION_JSON_VALUE);
    response.getOutputStream().write(engine.catalogue().getBytes(UTF_8));
  }

  /** A job like any other, and a wait. The OpenAPI document lists this route once for each tool. */
  @Hidden
  @PostMapping(path = "/{tool}", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
  void runTool(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String tool,
      @RequestHeader(name = "Prefer", defaultValue = "") String prefer,
      HttpServletRequest request,
      HttpServletResponse response)
      throws IOException {
    OneCallAnswers.Call call =
        request.getAttribute(Receipts.RESUMED) instanceof String stored
            ? JsonMapper.shared().readValue(stored, OneCallAnswers.Call.class)
            : submit(caller, Catalogue.get(tool), !RESPOND_ASYNC.matcher(prefer).find(), request);
    answers.send(caller.ownerId(), call, request.getHeader(Receipts.HEADER) != null, response);
  }

  private OneCallAnswers.Call submit(
      Caller caller, ToolSpec spec, boolean waits, HttpServletRequest request) throws IOException {
    // What can be refused without the upload is refused before it.
    jobs.requireReadyFor(caller, spec.slug());
    IntPredicate mayBeEmpty = index -> index > 0 && spec.inputs().extra() == Inputs.Extra.ANY_FILES;
    Limits limits = settings.limits();
    OptionsLimit optionsLimit = OptionsLimit.of(spec.optionsBytes(limits), limits);
    try (UploadForm form =
        uploads.readForm(
            caller.ownerId(), request, limits.files(), mayBeEmpty, FIELDS, optionsLimit)) {
      boolean zipped = flag(form, INCLUDE_ARTIFACTS);
      Instant timestamp = Timestamps.parse(form.field(Timestamps.FIELD).orElse(null));
      var order =
          new JobOrder(
              spec.slug(),
              form.field(OPTIONS).orElse(""),
              timestamp,
              waits ? Lane.PRIORITY : Lane.STANDARD,
              RequestId.of(request));
      return receipts.answering(
          Receipts.TO_BE_RESUMED,
          () ->
              new OneCallAnswers.Call(
                  IdKind.JOB.require(jobs.submitUploads(caller, order, form.files()).id()),
                  waits,
                  zipped));
    }
  }

  private static boolean flag(UploadForm form, String name) {
    return switch (form.field(name).orElse("false").strip()) {
      case "true" -> true;
      case "false" -> false;
      default -> throw ApiException.invalid(name, name + " must be true or false.");
    };
  }
}
