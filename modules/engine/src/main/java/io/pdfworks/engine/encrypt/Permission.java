package io.pdfworks.engine.encrypt;

import java.util.Arrays;
import java.util.List;

/** What a reader may offer to someone who has only the user password. */
public enum Permission {
  PRINT(3),
  /** Its bit means nothing without that of printing. */
  PRINT_HIGH_QUALITY(3, 12),
  COPY(5),
  MODIFY(4),
  ANNOTATE(6),
  FILL_FORMS(9),
  ASSEMBLE(11);

  /** The reserved bits, and bit 10, which lets screen readers read. */
  private static final int ALWAYS = 0xfffff2c0;

  private final int mask;

  /** The specification counts bits from 1. */
  Permission(int... bits) {
    mask = Arrays.stream(bits).map(bit -> 1 << (bit - 1)).sum();
  }

  public static boolean restrictsAnything(List<Permission> allowed) {
    return flags(allowed) != flags(List.of(values()));
  }

  /** The value of /P. */
  static int flags(List<Permission> allowed) {
    int flags = ALWAYS;
    for (Permission permission : allowed) {
      flags |= permission.mask;
    }
    return flags;
  }
}
