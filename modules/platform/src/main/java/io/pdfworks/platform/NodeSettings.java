package io.pdfworks.platform;

import java.net.URI;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What this node does among others, and what it tells its operator.
 *
 * @param metricsToken null to serve no metrics
 * @param tracesUrl null to send no traces
 */
public record NodeSettings(
    Role role, boolean logsJson, @Nullable String metricsToken, @Nullable URI tracesUrl) {
  private static final int SHORTEST_TOKEN = 16;

  public enum Role {
    WEB,
    WORKER,
    BOTH;

    public boolean serves() {
      return this != WORKER;
    }

    public boolean works() {
      return this != WEB;
    }
  }

  static NodeSettings from(Variables env) {
    return new NodeSettings(
        env.read(
                "PDFWORKS_ROLE",
                "web, worker or both",
                text -> Role.valueOf(text.toUpperCase(Locale.ROOT)))
            .orElse(Role.BOTH),
        env.isOn("PDFWORKS_JSON_LOGS", false),
        env.read(
                "PDFWORKS_METRICS_TOKEN",
                "a secret of " + SHORTEST_TOKEN + " characters or more",
                NodeSettings::token)
            .orElse(null),
        env.read(
                "PDFWORKS_TRACES_URL",
                "a URL such as http://collector:4318/v1/traces",
                text -> Variables.url(text, "http", "https"))
            .orElse(null));
  }

  private static String token(String text) {
    Variables.require(text.length() >= SHORTEST_TOKEN);
    return text;
  }

  @Override
  public String toString() {
    return "NodeSettings[" + role + "]";
  }
}
