package io.pdfworks.documents.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.documents.Content;
import io.pdfworks.documents.Contents;
import io.pdfworks.documents.DocumentView;
import io.pdfworks.documents.Documents;
import io.pdfworks.documents.UploadForm;
import io.pdfworks.documents.Uploads;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Receipts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({"/v1/documents", "/internal/documents"})
@Tag(name = "Documents")
class DocumentsController {
  /** More than a form adds to its file. */
  private static final int FORM_BYTES = 16 << 10;

  private final Documents documents;
  private final Contents contents;
  private final Uploads uploads;
  private final Entitlements entitlements;
  private final AuditLog audit;
  private final Receipts receipts;

  DocumentsController(
      Documents documents,
      Contents contents,
      Uploads uploads,
      Entitlements entitlements,
      AuditLog audit,
      Receipts receipts) {
    this.receipts = receipts;
    this.entitlements = entitlements;
    this.audit = audit;
    this.documents = documents;
    this.contents = contents;
    this.uploads = uploads;
  }

  @Operation(summary = "Upload a file")
  @PostMapping(
      consumes = MediaType.MULTIPART_FORM_DATA_VALUE,
      produces = MediaType.APPLICATION_JSON_VALUE)
  @ResponseStatus(HttpStatus.CREATED)
  DocumentView uploadDocument(@AuthenticationPrincipal Caller caller, HttpServletRequest request)
      throws IOException {
    entitlements.requireRoomFor(caller.ownerId(), request.getContentLengthLong() - FORM_BYTES);
    try (UploadForm form = uploads.readForm(caller.ownerId(), request)) {
      return receipts.answering(
          201,
          () -> documents.get(caller.ownerId(), documents.keep(caller.ownerId(), form.onlyFile())));
    }
  }

  @Operation(summary = "List documents, newest first")
  @GetMapping
  Page<DocumentView> listDocuments(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return documents.list(caller.ownerId(), cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Describe a document")
  @GetMapping("/{id}")
  DocumentView getDocument(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return documents.get(caller.ownerId(), IdKind.DOCUMENT.require(id));
  }

  @Operation(summary = "Download a document")
  @GetMapping("/{id}/content")
  void downloadDocument(
      @AuthenticationPrincipal Caller caller, @PathVariable String id, HttpServletResponse response)
      throws IOException {
    try (Content content = contents.open(caller.ownerId(), IdKind.DOCUMENT.require(id))) {
      audit.record(caller, "document.downloaded", content.describe());
      content.sendTo(response);
    }
  }

  @Operation(summary = "Shred a document", description = "Refused while it is in use.")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteDocument(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    AuditLog.File what = getDocument(caller, id).describe();
    documents.delete(caller.ownerId(), IdKind.DOCUMENT.require(id));
    audit.record(caller, "document.deleted", what);
  }
}
