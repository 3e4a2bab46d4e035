package io.pdfworks.platform;

import java.net.InetAddress;

/** Knows this machine by its names, and never asks DNS: anyone can point a name of theirs here. */
public final class Loopback {
  private Loopback() {}

  /** Takes a URL's host, without the port. */
  public static boolean isNamedBy(String host) {
    try {
      return host.equalsIgnoreCase("localhost") || InetAddress.ofLiteral(host).isLoopbackAddress();
    } catch (IllegalArgumentException _) {
      return false;
    }
  }
}
