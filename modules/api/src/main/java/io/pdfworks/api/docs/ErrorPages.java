package io.pdfworks.api.docs;

import static java.util.Objects.requireNonNull;

import io.pdfworks.platform.ApiError;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.io.IOException;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.HtmlUtils;

/** The pages that errors' {@code docsUrl}s lead to. */
@RestController
class ErrorPages {
  private static final String HTML = "text/html;charset=UTF-8";

  private final Properties advice =
      PropertiesLoaderUtils.loadAllProperties("error-advice.properties");

  ErrorPages() throws IOException {}

  @GetMapping(path = ApiError.DOCS_PATH, produces = HTML)
  String index() {
    return page(
        "API errors",
        """
        <p>An error's <code>message</code> gives its cause and remedy, and <code>param</code> the field at fault.
        Programs should go by <code>code</code>.
        <table><tr><th>Code<th>Status<th>Meaning
        %s
        </table>
        """
            .formatted(
                Stream.of(ErrorCode.values())
                    .map(ErrorPages::row)
                    .collect(Collectors.joining("\n"))));
  }

  @GetMapping(path = ApiError.DOCS_PATH + "/{code}", produces = HTML)
  String one(@PathVariable String code) {
    ErrorCode error =
        Stream.of(ErrorCode.values())
            .filter(known -> known.wireName().equals(code))
            .findFirst()
            .orElseThrow(() ->
                new ApiException(
                    ErrorCode.NOT_FOUND,
                    "There is no such code. " + ApiError.DOCS_PATH + " lists them."));
    return page(
        error.wireName(),
        "<p>HTTP %d, <code>%s</code><p>%s<h2>What to do</h2><p>%s"
            .formatted(
                error.status(),
                error.type(),
                HtmlUtils.htmlEscape(error.meaning()),
                HtmlUtils.htmlEscape(requireNonNull(advice.getProperty(code)))));
  }

  private static String row(ErrorCode code) {
    return "<tr id=\"%1$s\"><td><a href=\"%2$s/%1$s\"><code>%1$s</code></a><td>%3$d<td>%4$s"
        .formatted(
            code.wireName(),
            ApiError.DOCS_PATH,
            code.status(),
            HtmlUtils.htmlEscape(code.meaning()));
  }

  private static String page(String title, String body) {
    return """
    <!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>%1$s · PDFWorks</title>
    <style>
      :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
      html { background: Canvas }
      body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
      table { border-collapse: collapse }
      th, td { padding: .5rem .75rem; text-align: left; border-bottom: 1px solid #8884 }
      tr:target { background: #fc04 }
    </style>
    <nav><a href="/">PDFWorks</a> · <a href="/docs">API reference</a> · <a href="/docs/errors">All errors</a></nav>
    <main><h1>%1$s</h1>
    %2$s
    </main>
    """
        .formatted(title, body);
  }
}
