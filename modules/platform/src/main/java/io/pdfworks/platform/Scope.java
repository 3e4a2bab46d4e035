package io.pdfworks.platform;

import com.fasterxml.jackson.annotation.JsonValue;
import jakarta.persistence.EnumeratedValue;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an API key may do. */
public enum Scope {
  DOCUMENTS_READ,
  DOCUMENTS_WRITE,
  JOBS_READ,
  JOBS_WRITE,
  ENVELOPES_READ,
  ENVELOPES_WRITE,
  WEBHOOKS_MANAGE;

  @EnumeratedValue
  private final String wireName = name().toLowerCase(Locale.ROOT).replace('_', ':');

  public static Scope of(String wireName) {
    return Stream.of(values())
        .filter(scope -> scope.wireName.equals(wireName))
        .findFirst()
        .orElseThrow(() ->
            ApiException.invalid(
                "scopes",
                "The scopes are "
                    + Stream.of(values()).map(Scope::wireName).collect(Collectors.joining(", "))
                    + "."));
  }

  @JsonValue
  public String wireName() {
    return wireName;
  }
}
