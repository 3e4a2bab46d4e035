package io.pdfworks.esign.web;

import io.pdfworks.documents.Contents;
import io.pdfworks.documents.UploadForm;
import io.pdfworks.documents.Uploads;
import io.pdfworks.esign.sending.BulkSending;
import io.pdfworks.esign.sending.Drafting;
import io.pdfworks.esign.sending.Template;
import io.pdfworks.esign.sending.TemplateRequest;
import io.pdfworks.esign.sending.TemplateView;
import io.pdfworks.esign.sending.Templates;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.RequestId;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({"/v1/templates", "/internal/templates"})
@Tag(name = "Templates")
class TemplatesController {
  private final Drafting drafting;
  private final Templates templates;
  private final BulkSending bulk;
  private final Uploads uploads;
  private final Contents contents;

  TemplatesController(
      Drafting drafting,
      Templates templates,
      BulkSending bulk,
      Uploads uploads,
      Contents contents) {
    this.drafting = drafting;
    this.templates = templates;
    this.bulk = bulk;
    this.uploads = uploads;
    this.contents = contents;
  }

  @Operation(summary = "Make a template")
  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  TemplateView createTemplate(
      @AuthenticationPrincipal Caller caller,
      @RequestBody TemplateRequest body,
      HttpServletRequest request) {
    return drafting.createTemplate(caller, body, RequestId.of(request));
  }

  @Operation(summary = "List templates, newest first")
  @GetMapping
  Page<TemplateView> listTemplates(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return templates.list(caller.ownerId(), cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Describe a template")
  @GetMapping("/{id}")
  TemplateView getTemplate(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return templates.view(caller.ownerId(), IdKind.TEMPLATE.require(id));
  }

  @Operation(
      summary = "Change a template",
      description = "A list that is given replaces the former one.")
  @PatchMapping("/{id}")
  TemplateView updateTemplate(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody TemplateRequest body) {
    return templates.revise(caller.ownerId(), IdKind.TEMPLATE.require(id), body);
  }

  @Operation(summary = "Delete a template, and the files that only it uses")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteTemplate(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    templates.delete(caller, IdKind.TEMPLATE.require(id));
  }

  @Operation(summary = "Download a template's PDF")
  @GetMapping("/{id}/document")
  void downloadTemplateFile(
      @AuthenticationPrincipal Caller caller, @PathVariable String id, HttpServletResponse response)
      throws IOException {
    contents.send(
        caller.ownerId(),
        templates.get(caller.ownerId(), IdKind.TEMPLATE.require(id)).packet().file(),
        response);
  }

  @Operation(
      summary = "Send an envelope for each row of a CSV",
      description = "The file is checked whole before anything is sent.")
  @PostMapping("/{id}/bulk-send")
  BulkSending.Outcome sendInBulk(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestParam(defaultValue = "false") boolean dryRun,
      HttpServletRequest request)
      throws IOException {
    Template template = templates.get(caller.ownerId(), IdKind.TEMPLATE.require(id));
    try (UploadForm form = uploads.readForm(caller.ownerId(), request)) {
      return bulk.send(caller, template, form.onlyFile(), dryRun);
    }
  }
}
