package io.pdfworks.platform;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One stretch of a list.
 *
 * @param nextCursor null on the last page
 */
public record Page<T>(List<T> data, @Nullable String nextCursor) {
  private static final int LONGEST = 100;

  public static int requireLimit(int limit) {
    if (limit < 1 || limit > LONGEST) {
      throw ApiException.invalid("limit", "limit must be from 1 to " + LONGEST + ".");
    }
    return limit;
  }

  /** Takes what a query for {@code limit + 1} rows found: the extra row says that more follow. */
  public static <T> Page<T> of(List<T> found, int limit, Function<T, String> cursor) {
    return found.size() <= limit
        ? new Page<>(found, null)
        : new Page<>(found.subList(0, limit), cursor.apply(found.get(limit - 1)));
  }
}
