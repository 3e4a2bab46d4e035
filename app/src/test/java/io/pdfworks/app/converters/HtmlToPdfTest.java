package io.pdfworks.app.converters;

import static io.pdfworks.app.Tools.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.pdfworks.app.Tools;
import io.pdfworks.app.Tools.Made;
import io.pdfworks.converters.sandbox.Sandboxes;
import io.pdfworks.converters.web.ChromiumPrinter;
import java.awt.image.BufferedImage;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlToPdfTest {
  private static final String TOOL = "html-to-pdf";

  @Test
  void aPageHasItsScriptsItsPageRuleAndAFooterThatStaysText() throws Exception {
    String page =
        "<style>@page{size:200pt 300pt;margin:40pt} p{break-after:page}</style><p>One</p><div id=late></div>"
            + "<script>setTimeout(() => late.textContent = 'Two', 50)</script>";

    Made made = run(TOOL, "a.html", page, "{'footer':'<b>{page}/{pages}'}");

    assertThat(made.text()).isEqualTo("One <b>1/2 Two <b>2/2");
    assertThat(made.pdf().getPage(0).getMediaBox().getHeight()).isBetween(299f, 301f);
  }

  @Test
  void aZipGivesItsAssetsAndNamesWhatIsMissingOrLeadsOut() throws Exception {
    String page =
        "<link rel=stylesheet href=css/a.css><p>Logo</p><img src=Logo.PNG><img src=gone.png>";
    byte[] zip =
        Tools.zip(
            Map.of(
                "site/index.html", page.getBytes(UTF_8),
                "site/css/a.css", "p::after{content:' styled'}".getBytes(UTF_8),
                "site/logo.png", Tools.png(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB)),
                "../outside.css", new byte[1]));

    Made made = run(TOOL, "site.zip", zip, "{}");

    assertThat(made.text()).isEqualTo("Logo styled");
    assertThat(made.said())
        .contains("gone.png” was not loaded", "“../outside.css” was left out")
        .doesNotContain("Logo.PNG");
  }

  @Test
  void aPageReachesNoServerAndNoFile(@TempDir Path folder) throws Exception {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", _ -> requests.incrementAndGet());
    server.start();
    Path neighbour = Files.writeString(folder.resolve("neighbour.txt"), "Quillfeather");
    try {
      String page =
          "<p>Report</p><img src='http://127.0.0.1:%d/a.png'><iframe src='%s'></iframe>"
              .formatted(server.getAddress().getPort(), neighbour.toUri());

      Made made = run(TOOL, "a.html", page, "{}");

      assertThat(made.text()).isEqualTo("Report");
      assertThat(made.said()).contains("a.png” was not loaded", "neighbour.txt” was not loaded");
      assertThat(requests).hasValue(0);
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aScriptThatNeverEndsIsStoppedAndThePagePrinted() throws Exception {
    byte[] page = "<p>Before</p><script>for(;;);</script><p>After</p>".getBytes(UTF_8);

    Made made =
        run(
            TOOL,
            "a.html",
            page,
            "{}",
            new ChromiumPrinter(Tools.bean(Sandboxes.class), Duration.ofMillis(700)));

    assertThat(made.text()).isEqualTo("Before After");
    assertThat(made.warnings()).containsExactly("scripts_stopped");
  }

  @Test
  void aPageFindsNothingThatTheLastOneStored() throws Exception {
    String page =
        "<script>document.write('Found ' + localStorage.note + ' ' + document.cookie); localStorage.note = document.cookie = 'a=secret'</script>";

    run(TOOL, "a.html", page, "{}");

    assertThat(run(TOOL, "a.html", page, "{}").text()).isEqualTo("Found undefined");
  }

  @Test
  void markdownHasItsTablesAndBookmarks() throws Exception {
    Made made = run(TOOL, "notes.md", "# Ports\n\n| A | B |\n|---|---|\n| *1* | 2 |\n", "{}");

    assertThat(made.text("-layout")).isEqualTo("Ports A B 1 2");
    assertThat(made.pdf().getDocumentCatalog().getDocumentOutline().getFirstChild().getTitle())
        .isEqualTo("Ports");
  }
}
