package io.pdfworks.app;

import io.pdfworks.accounts.FirstAdmin;
import io.pdfworks.app.services.Services;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import java.nio.file.Files;
import org.springframework.context.ConfigurableApplicationContext;

/** What the operator reads once the server is up. It is printed, not logged: it holds a secret. */
final class Welcome {
  private Welcome() {}

  static void print(
      ConfigurableApplicationContext application, Settings settings, Services services) {
    if (!settings.node().role().serves()) {
      show("PDFWorks is running at " + settings.web().localUrl() + ", as a worker", settings);
      return;
    }
    String url = application.getBean(PublicAddress.class).url("");
    var text = new StringBuilder("\nPDFWorks is running at " + url + "\n");
    text.append("  API reference  " + url + "/docs\n");
    if (Files.exists(settings.firstApiKeyFile())) {
      text.append("  API key        in " + settings.firstApiKeyFile() + "\n");
    }
    application
        .getBean(FirstAdmin.class)
        .issueSetupToken()
        .ifPresent(token ->
            text.append("  Admin set-up   " + url + "/setup#token=" + token + " (works once)\n"));
    if (services.redis().url() == null) {
      text.append(
          "  Redis          none; jobs are dispatched in this process and through PostgreSQL\n");
    }
    show(text.toString(), settings);
  }

  /** Standard output is kept to JSON, where that is asked for. */
  private static void show(String text, Settings settings) {
    (settings.node().logsJson() ? System.err : System.out).println(text);
  }
}
