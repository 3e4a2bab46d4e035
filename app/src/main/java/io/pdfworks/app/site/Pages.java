package io.pdfworks.app.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.accounts.Doors;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Plans;
import io.pdfworks.engine.Catalogue;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;
import org.springframework.web.servlet.resource.NoResourceFoundException;

/** A page is {@code index.html}, or a copy with its words in it, and the app draws the rest. */
@Configuration(proxyBeanMethods = false)
class Pages implements HandlerExceptionResolver, Ordered {
  private static final Resource INDEX = new ClassPathResource("static/index.html");
  private static final MediaType HTML = new MediaType(MediaType.TEXT_HTML, UTF_8);
  private static final Pattern NOT_A_PAGE = Pattern.compile("/(v1|internal|health|assets)(/.*)?");

  private static final Pattern PAGE_OF_A_THING =
      Pattern.compile("/(envelopes|templates|sign)/\\w+");
  private static final String OWN_PAGES =
      """
      / /setup /batch /local-data /privacy /sign-in /sign-up /forgot /reset /verify /invitation /pricing
      /developers /envelopes /templates /dashboard /account /workspace /billing /admin /admin/jobs /admin/people /admin/mail /admin/system /admin/audit\
      """;

  private final Map<String, Resource> prerendered = new HashMap<>();
  private final Doors doors;
  private final Entitlements entitlements;
  private final Plans plans;

  Pages(Doors doors, Entitlements entitlements, Plans plans) {
    this.doors = doors;
    this.entitlements = entitlements;
    this.plans = plans;
    prerendered.put("/", new ClassPathResource("pages/home.html"));
    Catalogue.tools()
        .forEach(tool ->
            prerendered.put(tool.route(), new ClassPathResource("pages/" + tool.slug() + ".html")));
  }

  @Bean
  RouterFunction<ServerResponse> knownPages() {
    Set<String> paths = new HashSet<>(List.of(OWN_PAGES.split("\\s+", -1)));
    paths.addAll(prerendered.keySet());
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
                .body(indexFor(request.servletRequest())));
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

  /**
   * It says what a visitor is offered, so that a device tool's page need ask the server nothing.
   */
  private byte[] indexFor(HttpServletRequest request) throws IOException {
    String offers = " data-sign-up=\"" + doors.offersSignUp(request) + "\"";
    if (entitlements.hasQuotas()) {
      offers += " data-billing=\"true\" data-guest-tasks=\"" + plans.guestTasksADay() + "\"";
    }
    return prerendered
        .getOrDefault(request.getServletPath(), INDEX)
        .getContentAsString(UTF_8)
        .replaceFirst("<html", "<html" + offers)
        .getBytes(UTF_8);
  }

  private ModelAndView sendNotFound(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    response.setStatus(HttpServletResponse.SC_NOT_FOUND);
    response.setContentType(HTML.toString());
    response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
    response.getOutputStream().write(indexFor(request));
    return new ModelAndView(); // empty: the answer is complete
  }
}
