package io.pdfworks.platform;

import java.time.Duration;
import java.util.List;

/**
 * @param trustedProxies whose X-Forwarded-For is believed
 * @param requestsAMinute for each key; 0 for no limit
 * @param uploadPatience how far a request's body may fall behind the slowest pace
 */
public record ApiSettings(
    List<AddressRange> trustedProxies,
    int requestsAMinute,
    Duration uploadPatience,
    OutboundRule outbound) {
  public static final String RATE_LIMIT = "PDFWORKS_RATE_LIMIT";

  static ApiSettings from(Variables env) {
    String ranges = "addresses or ranges apart by commas, such as 10.0.0.0/8,::1";
    return new ApiSettings(
        env.read("PDFWORKS_TRUSTED_PROXIES", ranges, AddressRange::parseAll).orElse(List.of()),
        env.integer(RATE_LIMIT, 12_000, 0, 100_000_000),
        env.duration("PDFWORKS_UPLOAD_PATIENCE", Duration.ofMinutes(1), Duration.ofSeconds(1)),
        new OutboundRule(
            env.read(OutboundRule.SETTING, ranges, AddressRange::parseAll).orElse(List.of())));
  }
}
