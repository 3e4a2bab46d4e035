package io.pdfworks.platform;

import java.net.InetAddress;
import java.util.List;

/**
 * Where a request may go whose URL a user chose: to the public internet, and where the operator
 * allows.
 *
 * @param allowed besides the public internet
 */
public record OutboundRule(List<AddressRange> allowed) {
  public static final String SETTING = "PDFWORKS_WEBHOOK_ALLOWED_RANGES";

  private static final List<AddressRange> PUBLIC = AddressRange.parseAll("0.0.0.0/0 2000::/3");

  /** The last two are tunnels, which can lead to any of the others. */
  private static final List<AddressRange> BUT_NOT =
      AddressRange.parseAll(
          "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 2001::/32 2002::/16");

  public boolean permits(InetAddress address) {
    return AddressRange.anyHolds(allowed, address)
        || (AddressRange.anyHolds(PUBLIC, address) && !AddressRange.anyHolds(BUT_NOT, address));
  }
}
