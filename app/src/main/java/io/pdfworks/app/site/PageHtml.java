package io.pdfworks.app.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.accounts.Doors;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Plan;
import io.pdfworks.billing.Plans;
import io.pdfworks.engine.Catalogue;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.web.util.HtmlUtils;

/** A page is {@code index.html}, or a copy with its words in it, and the app draws the rest. */
@Component
class PageHtml {
  /** The build cannot know the prices, so it leaves a line to be repeated for each plan. */
  private static final Pattern PLAN_LINE =
      Pattern.compile("<li data-per-seat=\"(true|false)\">.*?</li>");

  private final Map<String, String> prerendered = new LinkedHashMap<>();
  private final Doors doors;
  private final Entitlements entitlements;
  private final Plans plans;

  PageHtml(Doors doors, Entitlements entitlements, Plans plans) {
    this.doors = doors;
    this.entitlements = entitlements;
    this.plans = plans;
    prerendered.put("/", "home");
    prerendered.put("/batch", "batch");
    prerendered.put("/privacy", "privacy");
    if (entitlements.hasQuotas()) {
      prerendered.put("/pricing", "pricing");
    }
    Catalogue.tools().forEach(tool -> prerendered.put(tool.route(), tool.slug()));
  }

  /** The pages that can be read without scripts. */
  Set<String> publicPaths() {
    return prerendered.keySet();
  }

  byte[] answering(HttpServletRequest request) throws IOException {
    String name = prerendered.get(request.getServletPath());
    String html =
        new ClassPathResource(name == null ? "static/index.html" : "pages/" + name + ".html")
            .getContentAsString(UTF_8);
    return PLAN_LINE
        .matcher(html)
        .replaceAll(line ->
            Matcher.quoteReplacement(priced(line.group(), Boolean.parseBoolean(line.group(1)))))
        .replaceFirst("<html", "<html" + offersTo(request))
        .getBytes(UTF_8);
  }

  /** They are in the page so that a device tool need ask the server nothing. */
  private String offersTo(HttpServletRequest request) {
    String signUp = " data-sign-up=\"" + doors.offersSignUp(request) + "\"";
    return entitlements.hasQuotas()
        ? signUp + " data-billing=\"true\" data-guest-tasks=\"" + plans.guestTasksADay() + "\""
        : signUp;
  }

  private String priced(String line, boolean isPerSeat) {
    return plans.forSale().stream()
        .filter(plan -> plan.isPerSeat() == isPerSeat)
        .map(plan ->
            line.replace("{{price}}", dollars(plan))
                .replace("{{name}}", HtmlUtils.htmlEscape(plan.name())))
        .collect(Collectors.joining());
  }

  private static String dollars(Plan plan) {
    return "$" + BigDecimal.valueOf(plan.priceCents(), 2).toPlainString().replace(".00", "");
  }
}
