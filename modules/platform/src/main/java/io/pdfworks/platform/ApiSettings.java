package io.pdfworks.platform;

import java.util.List;

/**
 * @param trustedProxies whose X-Forwarded-For is believed
 * @param requestsAMinute for each key; 0 for no limit
 */
public record ApiSettings(
    List<AddressRange> trustedProxies, int requestsAMinute, OutboundRule outbound) {
  public static final String RATE_LIMIT = "PDFWORKS_RATE_LIMIT";

  static ApiSettings from(Variables env) {
    String ranges = "addresses or ranges apart by commas, such as 10.0.0.0/8,::1";
    return new ApiSettings(
        env.read("PDFWORKS_TRUSTED_PROXIES", ranges, AddressRange::parseAll).orElse(List.of()),
        env.integer(RATE_LIMIT, 12_000, 0, 100_000_000),
        new OutboundRule(
            env.read(OutboundRule.SETTING, ranges, AddressRange::parseAll).orElse(List.of())));
  }
}
