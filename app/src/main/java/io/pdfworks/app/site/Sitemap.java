package io.pdfworks.app.site;

import io.pdfworks.platform.PublicAddress;
import java.util.stream.Collectors;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;

/** What crawlers are told. */
@RestController
class Sitemap {
  private final PublicAddress address;
  private final PageHtml pages;

  Sitemap(PublicAddress address, PageHtml pages) {
    this.pages = pages;
    this.address = address;
  }

  @GetMapping(path = "/sitemap.xml", produces = MediaType.APPLICATION_XML_VALUE)
  String sitemap() {
    return pages.publicPaths().stream()
        .map(path -> "<url><loc>" + HtmlUtils.htmlEscape(address.url(path)) + "</loc></url>\n")
        .collect(
            Collectors.joining(
                "",
                "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
                "</urlset>\n"));
  }

  @GetMapping(path = "/robots.txt", produces = MediaType.TEXT_PLAIN_VALUE)
  String robots() {
    return "User-agent: *\nDisallow: /sign/\nDisallow: /v1/\nSitemap: "
        + address.url("/sitemap.xml")
        + "\n";
  }
}
