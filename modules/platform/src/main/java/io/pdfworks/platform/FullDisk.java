package io.pdfworks.platform;

import java.io.IOException;
import java.sql.SQLException;
import org.springframework.core.NestedExceptionUtils;

/** Tells a lack of space from other faults of storage, since waiting does not mend it. */
public final class FullDisk {
  public static final Problem PROBLEM =
      new Problem(
          ErrorCode.UNAVAILABLE,
          "The server's disk is full, so nothing of this was stored. Tell its operator, and send it again later.");

  private static final String POSTGRES_DISK_FULL = "53100";

  private FullDisk() {}

  /** Java has only the system's words for it. */
  public static boolean caused(Throwable fault) {
    return switch (NestedExceptionUtils.getMostSpecificCause(fault)) {
      case SQLException e -> POSTGRES_DISK_FULL.equals(e.getSQLState());
      case IOException e ->
          String.valueOf(e.getMessage())
              .matches("(?s).*(No space left on device|Dis[ck] quota exceeded).*");
      default -> false;
    };
  }
}
