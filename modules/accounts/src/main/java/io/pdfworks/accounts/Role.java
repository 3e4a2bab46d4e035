package io.pdfworks.accounts;

import java.util.Locale;

/** What a member may do in a workspace. Each may do all that those before it may. */
public enum Role {
  MEMBER,
  ADMIN,
  OWNER;

  public static Role of(String stored) {
    return valueOf(stored.toUpperCase(Locale.ROOT));
  }

  public String stored() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAtLeast(Role other) {
    return compareTo(other) >= 0;
  }
}
