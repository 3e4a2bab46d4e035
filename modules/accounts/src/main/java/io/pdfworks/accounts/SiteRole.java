package io.pdfworks.accounts;

import java.util.Locale;

/** What a user may do on the server as a whole. */
public enum SiteRole {
  USER,
  /** Reads the admin's pages. */
  SUPPORT,
  ADMIN;

  public static SiteRole of(String stored) {
    return valueOf(stored.toUpperCase(Locale.ROOT));
  }

  public String stored() {
    return name().toLowerCase(Locale.ROOT);
  }
}
