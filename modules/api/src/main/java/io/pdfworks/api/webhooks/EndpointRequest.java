package io.pdfworks.api.webhooks;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.Happening;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "WebhookEndpointInput")
record EndpointRequest(
    @Nullable String url,
    @Nullable String description,
    @Schema(description = "The types to send. Left out or empty, all.")
        @JsonAlias("subscribedEvents")
        @Nullable List<String> events,
    @Schema(description = "Only when it is made. Left out, as the key is.")
        @Nullable Boolean isTest) {
  private static final int LONGEST_DESCRIPTION = 200;

  String descriptionOr(String former) {
    return description == null
        ? former
        : Fields.text(description, "description", LONGEST_DESCRIPTION);
  }

  String[] eventsOr(List<String> former) {
    List<String> types = requireNonNullElse(events, former);
    if (!types.stream().map(String::valueOf).allMatch(Happening.TYPES::contains)) {
      throw ApiException.invalid(
          "events", "The types of event are " + String.join(", ", Happening.TYPES) + ".");
    }
    return types.stream().distinct().toArray(String[]::new);
  }

  @Override
  public String toString() {
    return "EndpointRequest[hidden]";
  }
}
