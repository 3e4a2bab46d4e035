package io.pdfworks.esign.model;

import io.pdfworks.platform.ApiException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a draft cannot be sent.
 *
 * @param field the key of the field at fault
 */
public record Obstacle(@Nullable String field, String message) {
  public static void requireNone(List<Obstacle> obstacles) {
    if (!obstacles.isEmpty()) {
      String more =
          obstacles.size() == 1 ? "" : " There are " + obstacles.size() + " such obstacles in all.";
      throw ApiException.invalid(
          obstacles.getFirst().field() == null ? "recipients" : "fields",
          obstacles.getFirst().message() + more);
    }
  }
}
