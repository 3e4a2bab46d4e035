package io.pdfworks.platform;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** IP addresses that share their first bits, as in {@code 203.0.113.0/24}. */
public record AddressRange(InetAddress start, int bits) {
  /** Takes one address too. It never asks DNS, and throws {@link IllegalArgumentException}. */
  public static AddressRange parse(String text) {
    String[] parts = text.strip().split("/", 2);
    // Or "10.1" would be read as 10.0.0.1.
    Variables.require(parts[0].contains(":") || parts[0].matches("\\d+(\\.\\d+){3}"));
    InetAddress start = InetAddress.ofLiteral(parts[0]);
    int most = 8 * start.getAddress().length;
    int bits = parts.length == 1 ? most : Integer.parseInt(parts[1]);
    Variables.require(bits >= 0 && bits <= most);
    return new AddressRange(start, bits);
  }

  /** Apart by commas or spaces. */
  public static List<AddressRange> parseAll(String text) {
    return Stream.of(text.strip().split("[,\\s]+", -1)).map(AddressRange::parse).toList();
  }

  public static boolean anyHolds(List<AddressRange> ranges, InetAddress address) {
    return ranges.stream().anyMatch(range -> range.holds(address));
  }

  /** False for what is no address. */
  public static boolean anyHolds(List<AddressRange> ranges, String address) {
    try {
      return anyHolds(ranges, InetAddress.ofLiteral(address));
    } catch (IllegalArgumentException _) {
      return false;
    }
  }

  private boolean holds(InetAddress address) {
    byte[] own = start.getAddress();
    byte[] other = address.getAddress();
    return own.length == other.length
        && new BigInteger(1, own).xor(new BigInteger(1, other)).bitLength()
            <= 8 * own.length - bits;
  }
}
