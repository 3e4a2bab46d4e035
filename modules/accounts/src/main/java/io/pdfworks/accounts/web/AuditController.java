package io.pdfworks.accounts.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.teams.Memberships;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/workspaces/{workspace}")
class AuditController {
  private static final int SHOWN = 50;
  private static final int EXPORTED = 1000;

  private final AuditLog audit;
  private final Memberships memberships;

  AuditController(AuditLog audit, Memberships memberships) {
    this.audit = audit;
    this.memberships = memberships;
  }

  @GetMapping("/audit")
  Page<AuditLog.Entry> read(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestParam(required = false) @Nullable String cursor) {
    return audit.read(administered(workspace, caller), cursor, SHOWN);
  }

  @GetMapping("/audit.csv")
  void export(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      HttpServletResponse response)
      throws IOException {
    UUID id = administered(workspace, caller);
    audit.record(id, caller.user(), "audit.exported", "");
    response.setContentType("text/csv; charset=utf-8");
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=audit-log.csv");
    Writer csv = response.getWriter();
    csv.write(
        "\ufefftime,actor,action,target\r\n"); // Without the mark, Excel takes it for Windows-1252.
    String cursor = null;
    do {
      Page<AuditLog.Entry> page = audit.read(id, cursor, EXPORTED);
      for (AuditLog.Entry entry : page.data()) {
        csv.write(
            String.join(
                    ",",
                    entry.createdAt().toString(),
                    cell(entry.actor()),
                    entry.action(),
                    cell(entry.target()))
                + "\r\n");
      }
      cursor = page.nextCursor();
    } while (cursor != null);
  }

  private UUID administered(String workspace, Caller caller) {
    return memberships.require(IdKind.WORKSPACE.require(workspace), caller.user(), Role.ADMIN).id();
  }

  /** An apostrophe keeps a spreadsheet from running a name as a formula. */
  private static String cell(String text) {
    return "\""
        + (text.matches("(?s)\\s*[=+\\-@].*") ? "'" : "")
        + text.replace("\"", "\"\"")
        + "\"";
  }
}
