package io.pdfworks.accounts.web;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.Sessions.Visitor;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that the server has of a user's own, as one zip. A workspace's things are the workspace's.
 */
@RestController
class ExportController {
  private final AccountController profiles;
  private final Sessions sessions;
  private final List<Holdings> holdings;
  private final JsonMapper json;

  ExportController(
      AccountController profiles, Sessions sessions, List<Holdings> holdings, JsonMapper json) {
    this.profiles = profiles;
    this.sessions = sessions;
    this.holdings = holdings;
    this.json = json;
  }

  @GetMapping("/internal/account/export")
  void export(@RequestAttribute(Sessions.VISITOR) Visitor visitor, HttpServletResponse response)
      throws IOException {
    response.setContentType("application/zip");
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=pdfworks-data.zip");
    ZipOutputStream zip = new ZipOutputStream(response.getOutputStream());
    Holdings.Archive archive =
        new Holdings.Archive() {
          @Override
          public void addJson(String path, Object value) throws IOException {
            addFile(
                path,
                new ByteArrayInputStream(
                    json.writerWithDefaultPrettyPrinter().writeValueAsBytes(value)));
          }

          @Override
          public void addFile(String path, InputStream content) throws IOException {
            zip.putNextEntry(new ZipEntry(path));
            content.transferTo(zip);
          }
        };
    archive.addJson("account.json", profiles.profile(visitor));
    archive.addJson("devices.json", sessions.of(visitor.userId(), visitor.sessionId()));
    for (Holdings held : holdings) {
      held.export(visitor.userId(), archive);
    }
    zip.close(); // not after a failure, when it would make half of it look whole
  }
}
