package io.pdfworks.platform;

import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Makes links to this server. */
@Component
public class PublicAddress {
  private final Settings.Web web;

  public PublicAddress(Settings settings) {
    this.web = settings.web();
  }

  /** For mail: whatever address the request came by. */
  public String fixedUrl(String path) {
    return Objects.requireNonNullElse(web.baseUrl(), web.localUrl()) + path;
  }

  /**
   * Without a base URL, a caller gets links to the address by which it reached us. A caller chooses
   * that address, so such a link may go back to that caller and to nobody else.
   */
  public String url(String path) {
    if (web.baseUrl() != null) {
      return web.baseUrl() + path;
    }
    if (RequestContextHolder.getRequestAttributes() != null) {
      return ServletUriComponentsBuilder.fromCurrentContextPath().toUriString() + path;
    }
    return web.localUrl() + path;
  }
}
