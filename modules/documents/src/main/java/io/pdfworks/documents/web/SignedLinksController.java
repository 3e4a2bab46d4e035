package io.pdfworks.documents.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Owners;
import io.pdfworks.documents.Contents;
import io.pdfworks.documents.DocumentView;
import io.pdfworks.documents.Documents;
import io.pdfworks.documents.Draft;
import io.pdfworks.documents.Filenames;
import io.pdfworks.documents.Uploads;
import io.pdfworks.documents.web.SignedLinks.Grant;
import io.pdfworks.documents.web.SignedLinks.Link;
import io.pdfworks.documents.web.SignedLinks.Use;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1")
@Tag(name = "Documents")
class SignedLinksController {
  private final SignedLinks links;
  private final Documents documents;
  private final Contents contents;
  private final Uploads uploads;
  private final AuditLog audit;
  private final Owners owners;

  SignedLinksController(
      SignedLinks links,
      Documents documents,
      Contents contents,
      Uploads uploads,
      AuditLog audit,
      Owners owners) {
    this.owners = owners;
    this.audit = audit;
    this.links = links;
    this.documents = documents;
    this.contents = contents;
    this.uploads = uploads;
  }

  record UploadLinkRequest(@Nullable String filename) {}

  @Operation(summary = "Get a link that downloads a document without a key, for 15 minutes")
  @GetMapping("/documents/{id}/download-url")
  Link getDownloadUrl(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    UUID documentId = IdKind.DOCUMENT.require(id);
    audit.record(
        caller, "document.link_made", documents.get(caller.ownerId(), documentId).describe());
    return links.issue(Use.DOWNLOAD, caller.ownerId(), caller.userId(), documentId, "");
  }

  @Operation(summary = "Get a link that takes one PUT without a key, for 5 minutes")
  @PostMapping("/documents/upload-url")
  Link createUploadUrl(
      @AuthenticationPrincipal Caller caller,
      @RequestBody(required = false) @Nullable UploadLinkRequest request) {
    String filename = Filenames.clean(request == null ? null : request.filename());
    return links.issue(Use.UPLOAD, caller.ownerId(), caller.userId(), IdKind.newUuid(), filename);
  }

  @Operation(summary = "Download through a signed link")
  @SecurityRequirements
  @GetMapping("/downloads/{token}")
  void downloadByLink(@PathVariable String token, HttpServletResponse response) throws IOException {
    Grant grant = redeem(Use.DOWNLOAD, token);
    contents.send(grant.owner(), grant.documentId(), response);
  }

  @Operation(summary = "Upload through a signed link", description = "The body is the file.")
  @SecurityRequirements
  @PutMapping("/uploads/{token}")
  @ResponseStatus(HttpStatus.CREATED)
  DocumentView uploadByLink(@PathVariable String token, HttpServletRequest request)
      throws IOException {
    Grant grant = redeem(Use.UPLOAD, token);
    if (documents.isTaken(grant.documentId())) {
      throw alreadyUsed();
    }
    uploads.requireWithinLimit(request.getContentLengthLong(), grant.filename(), "file");
    try (Draft draft =
        uploads.readFile(grant.owner(), grant.filename(), request.getInputStream(), "file")) {
      documents.keepAs(grant.documentId(), grant.owner(), draft);
    } catch (DataIntegrityViolationException raced) {
      throw alreadyUsed();
    }
    return documents.get(grant.owner(), grant.documentId());
  }

  private Grant redeem(Use use, String token) {
    Grant grant = links.redeem(use, token);
    if (grant.maker() != null && !owners.mayAct(grant.maker(), grant.owner())) {
      throw new ApiException(
          ErrorCode.UNAUTHENTICATED,
          "Whoever made this link no longer has access. Ask for a new one.");
    }
    return grant;
  }

  private static ApiException alreadyUsed() {
    return new ApiException(
        ErrorCode.INVALID_STATE, "This link has taken its file already. Ask for a new one.");
  }
}
