package io.pdfworks.app.site;

import io.pdfworks.engine.PackagedHost;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.ServerRequest;
import org.springframework.web.servlet.function.ServerResponse;

/**
 * Serves the browser's engine the very fonts that the server's uses. The jar holds each once, so
 * they are compressed when first asked for.
 */
@Configuration(proxyBeanMethods = false)
class EngineResources {
  private static final Pattern PATH =
      Pattern.compile("/assets/resources/(?<path>\\w+/(?<name>.+))");

  private final PackagedHost host = new PackagedHost();
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> paths = new ConcurrentHashMap<>();
  private final Map<String, byte[]> compressed = new ConcurrentHashMap<>();

  EngineResources() throws IOException {
    for (Resource resource :
        new PathMatchingResourcePatternResolver()
            .getResources("classpath*:" + PackagedHost.FOLDER + "**/*")) {
      if (!resource.isReadable()) {
        continue; // a folder
      }
      String address = resource.getURL().toString();
      names.add(
          address.substring(
              address.lastIndexOf(PackagedHost.FOLDER) + PackagedHost.FOLDER.length()));
    }
  }

  @Bean
  RouterFunction<ServerResponse> engineResourcesByHash() {
    return request -> nameIn(request).map(name -> _ -> answer(name, takesGzip(request)));
  }

  /** Empty for another release's hash, which so gets a 404 and not this release's bytes. */
  private Optional<String> nameIn(ServerRequest request) {
    Matcher asked = PATH.matcher(request.servletRequest().getServletPath());
    return Pages.isRead(request.servletRequest()) && asked.matches()
        ? Optional.of(asked.group("name"))
            .filter(names::contains)
            .filter(name -> paths.computeIfAbsent(name, host::pathOf).equals(asked.group("path")))
        : Optional.empty();
  }

  private ServerResponse answer(String name, boolean gzip) {
    ServerResponse.BodyBuilder answer =
        ServerResponse.ok()
            .contentType(MediaType.APPLICATION_OCTET_STREAM)
            .cacheControl(StaticFiles.FOR_GOOD)
            .varyBy(HttpHeaders.ACCEPT_ENCODING);
    return gzip
        ? answer
            .header(HttpHeaders.CONTENT_ENCODING, "gzip")
            .body(compressed.computeIfAbsent(name, this::compress))
        : answer.body(host.resource(name));
  }

  private static boolean takesGzip(ServerRequest request) {
    return request.headers().header(HttpHeaders.ACCEPT_ENCODING).toString().contains("gzip");
  }

  private byte[] compress(String name) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
      gzip.write(host.resource(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
