package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.ToolSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** How the built web app is served. */
class SiteTest {
  private static final String POLICY = "Content-Security-Policy";

  private final Client browser = TestServer.SHARED.anonymous();

  @Test
  void everyToolHasAPageThatIsCheckedForNewsOnEachVisit() {
    Stream.concat(Stream.of("/", "/setup"), Catalogue.tools().stream().map(ToolSpec::route))
        .map(path -> browser.get(path).expect(200))
        .forEach(page -> {
          assertThat(page.header("Content-Type")).startsWith("text/html");
          assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
          assertThat(page.text()).contains("/assets/");
        });
  }

  @Test
  void anUnknownPageIsTheAppWithStatus404() {
    assertThat(browser.get("/no/such-page").expect(404).text())
        .isEqualTo(browser.get("/local-data").text());
  }

  @Test
  void aPageMayReachOnlyThisServer() {
    Answer page = browser.get("/");

    assertThat(page.header(POLICY))
        .contains("default-src 'self'", "connect-src 'self'", "frame-ancestors 'none'")
        .doesNotContain("'unsafe-eval'");
    assertThat(page.header("X-Content-Type-Options")).isEqualTo("nosniff");
    assertThat(page.header("Referrer-Policy")).isEqualTo("no-referrer");
    assertThat(page.header("Cross-Origin-Opener-Policy")).isEqualTo("same-origin");
    assertThat(page.header("Cross-Origin-Embedder-Policy")).isEqualTo("require-corp");
  }

  @Test
  void theEnginesWorkerAloneMayEvalAndMayReachNothing() throws IOException {
    assertThat(browser.get(asset("engine.worker-*.js")).expect(200).header(POLICY))
        .isEqualTo("default-src 'none'; script-src 'unsafe-eval' 'wasm-unsafe-eval'");
    assertThat(browser.get(asset("index-*.js")).expect(200).header(POLICY))
        .isEqualTo(browser.get("/").header(POLICY));
  }

  @Test
  void anAssetIsCachedForGoodAndCompressedForThoseWhoAsk() throws IOException {
    Answer plain = browser.get(asset("engine-*.wasm")).expect(200);
    Answer packed = browser.get(asset("engine-*.wasm"), "Accept-Encoding", "gzip, br").expect(200);

    assertThat(packed.header("Content-Type")).isEqualTo("application/wasm");
    assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
    assertThat(packed.header("Cache-Control")).contains("immutable");
    assertThat(packed.header("Vary")).containsIgnoringCase("Accept-Encoding");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())).readAllBytes())
        .isEqualTo(plain.bytes());
  }

  @Test
  void aFontIsServedCompressedUnderTheHashOfItsContentAndUnderNoOther() throws IOException {
    String name = "fonts/NotoSans-Regular.ttf";
    var host = new PackagedHost();
    String path = "/assets/resources/" + host.pathOf(name);

    Answer packed = browser.get(path, "Accept-Encoding", "gzip").expect(200);

    assertThat(packed.header("Cache-Control")).contains("immutable");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.bytes())).readAllBytes())
        .isEqualTo(host.resource(name))
        .isEqualTo(browser.get(path).expect(200).bytes());
    browser.get("/assets/resources/0123456789abcdef/" + name).expect(404);
    browser.get("/assets/resources/0123456789abcdef/fonts/None.ttf").expect(404);
  }

  @Test
  void aResourceWhoseNameHasNoExtensionIsServedButItsFolderIsNot() {
    String name = "cmaps/UniGB-UTF16-H";
    var host = new PackagedHost();

    assertThat(browser.get("/assets/resources/" + host.pathOf(name)).expect(200).bytes())
        .isEqualTo(host.resource(name));
    browser.get("/assets/resources/0123456789abcdef/cmaps").expect(404);
  }

  private static String asset(String pattern) throws IOException {
    return "/assets/"
        + new PathMatchingResourcePatternResolver()
            .getResources("classpath*:static/assets/" + pattern)[0].getFilename();
  }

  @Test
  void aCrawlerFindsEachToolAndReadsItWithoutScripts() {
    Client crawler = TestServer.SHARED.anonymous();
    String sitemap = crawler.get("/sitemap.xml").expect(200).text();
    String home = crawler.get("/").text();

    assertThat(crawler.get("/robots.txt").text())
        .contains("Sitemap: " + crawler.url() + "/sitemap.xml");
    for (ToolSpec tool : Catalogue.tools()) {
      var page = Jsoup.parse(crawler.get(tool.route()).text());
      assertThat(sitemap).contains("<loc>" + crawler.url() + tool.route() + "</loc>");
      assertThat(home).contains("href=\"" + tool.route() + "\"");
      assertThat(page.title()).startsWith(tool.name());
      assertThat(page.select("meta[name=description]").eachAttr("content"))
          .containsExactly(tool.summary());
      assertThat(page.select("h2").eachText()).containsExactly("How it works", "Questions");
    }
  }

  @Test
  void pricesAreThereToReadOnlyWhereBillingIsOn() {
    Client visitor = Hosted.SERVER.anonymous();
    assertThat(visitor.get("/sitemap.xml").text()).contains("/pricing</loc>");
    assertThat(Jsoup.parse(visitor.get("/pricing").text()).select("li").eachText())
        .contains("Pro: $9 a month", "Team: $15 a seat each month")
        .noneMatch(line -> line.contains("{{"));

    Client atHome = TestServer.SHARED.anonymous();
    assertThat(atHome.get("/sitemap.xml").text()).doesNotContain("/pricing");
    atHome.get("/pricing").expect(404);
  }
}
