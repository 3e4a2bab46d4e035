package io.pdfworks.app.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;
import org.springframework.web.servlet.resource.NoResourceFoundException;

/** Which addresses are pages of the web app. */
@Configuration(proxyBeanMethods = false)
class Pages implements HandlerExceptionResolver, Ordered {
  private static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, UTF_8);
  private static final Pattern NOT_A_PAGE = Pattern.compile("/(v1|internal|health|assets)(/.*)?");

  private static final Pattern PAGE_OF_A_THING =
      Pattern.compile("/(envelopes|templates|sign)/\\w+");
  private static final String OWN_PAGES =
      """
      /setup /local-data /sign-in /sign-up /forgot /reset /verify /invitation
      /developers /envelopes /templates /dashboard /account /workspace /billing /admin /admin/jobs /admin/people /admin/mail /admin/system /admin/audit\
      """;

  private final PageHtml html;

  Pages(PageHtml html) {
    this.html = html;
  }

  @Bean
  RouterFunction<ServerResponse> knownPages() {
    Set<String> paths = new HashSet<>(List.of(OWN_PAGES.split("\\s+", -1)));
    paths.addAll(html.publicPaths());
    return RouterFunctions.route(
        request ->
            isPageRequest(request.servletRequest())
                && (paths.contains(request.servletRequest().getServletPath())
                    || PAGE_OF_A_THING
                        .matcher(request.servletRequest().getServletPath())
                        .matches()),
        request ->
            ServerResponse.ok()
                .contentType(HTML)
                .cacheControl(CacheControl.noCache())
                .body(html.answering(request.servletRequest())));
  }

  /**
   * A person who mistypes an address gets the app's own "not found" page, and a crawler its 404.
   */
  @Override
  public @Nullable ModelAndView resolveException(
      HttpServletRequest request,
      HttpServletResponse response,
      @Nullable Object handler,
      Exception fault) {
    try {
      return fault instanceof NoResourceFoundException && isPageRequest(request)
          ? sendNotFound(request, response)
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  public int getOrder() {
    return Ordered.HIGHEST_PRECEDENCE;
  }

  static boolean isRead(HttpServletRequest request) {
    return Set.of("GET", "HEAD").contains(request.getMethod());
  }

  private static boolean isPageRequest(HttpServletRequest request) {
    return isRead(request) && !NOT_A_PAGE.matcher(request.getServletPath()).matches();
  }

  private ModelAndView sendNotFound(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setStatus(HttpServletResponse.SC_NOT_FOUND);
    response.setContentType(HTML.toString());
    response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
    response.getOutputStream().write(html.answering(request));
    return new ModelAndView(); // empty: the answer is complete
  }
}
