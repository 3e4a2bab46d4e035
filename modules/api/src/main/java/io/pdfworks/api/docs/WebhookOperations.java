package io.pdfworks.api.docs;

import io.pdfworks.billing.UsageThreshold;
import io.pdfworks.platform.Happening;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.http.MediaType;

/** Describes what is sent to endpoints and callbacks. */
final class WebhookOperations {
  private WebhookOperations() {}

  static void addTo(OpenAPI api) {
    Schema<?> whole = Objects.requireNonNull(api.getComponents().getSchemas().get("Envelope"));
    Schema<?> envelope =
        Schemas.of("object")
            .addRequiredItem("id")
            .addRequiredItem("status")
            .addProperty("id", Schemas.of("string"))
            .addProperty("status", whole.getProperties().get("status"));
    Stream.of("recipientId", "recipientEmail", "sealedDocumentId")
        .forEach(name ->
            envelope.addProperty(
                name, new JsonSchema().types(new TreeSet<>(List.of("null", "string")))));
    api.getComponents().addSchemas("EnvelopeNews", envelope);
    ModelConverters.getInstance(true)
        .readAll(UsageThreshold.class)
        .forEach(api.getComponents()::addSchemas);

    List<Schema<?>> kinds =
        List.of(
            event(Schemas.named("Job"), Stream.concat(typesOf("job"), Stream.of("job.progress"))),
            event(Schemas.named("Batch"), typesOf("batch")),
            event(
                Schemas.named("EnvelopeNews"),
                Stream.concat(typesOf("envelope"), typesOf("signer"))),
            event(Schemas.named("UsageThreshold"), typesOf("usage")),
            event(
                Schemas.of("object").addProperty("id", Schemas.of("string")),
                Stream.of("endpoint.test")));
    Schema<?> any = new JsonSchema();
    kinds.forEach(any::addOneOfItem);
    api.getComponents().addSchemas("WebhookEvent", any);

    var delivery =
        new Operation()
            .summary("An event")
            .description(
                "Signed as Standard Webhooks has it. Warnings and errors come with their codes, and without their messages.")
            .requestBody(
                new RequestBody()
                    .content(
                        Schemas.content(
                            MediaType.APPLICATION_JSON_VALUE, Schemas.named("WebhookEvent"))))
            .responses(
                new ApiResponses()
                    .addApiResponse(
                        "2XX",
                        new ApiResponse()
                            .description(
                                "Taken. Anything else is retried, but 410 disables the endpoint.")));
    Stream.of("webhook-id", "webhook-timestamp", "webhook-signature")
        .forEach(name ->
            delivery.addParametersItem(
                new HeaderParameter().name(name).required(true).schema(Schemas.of("string"))));
    api.addWebhooks("event", new PathItem().post(delivery));
  }

  private static Stream<String> typesOf(String family) {
    return Happening.TYPES.stream().filter(type -> type.startsWith(family + "."));
  }

  private static Schema<?> event(Schema<?> data, Stream<String> types) {
    var type = new JsonSchema();
    type.addType("string");
    types.forEach(type::addEnumItemObject);
    return Schemas.of("object")
        .addProperty("id", Schemas.of("string"))
        .addProperty("type", type)
        .addProperty("createdAt", Schemas.of("string").format("date-time"))
        .addProperty("data", data)
        .addRequiredItem("id")
        .addRequiredItem("type")
        .addRequiredItem("createdAt")
        .addRequiredItem("data");
  }
}
