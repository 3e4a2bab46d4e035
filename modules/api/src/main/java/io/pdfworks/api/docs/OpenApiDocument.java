package io.pdfworks.api.docs;

import io.pdfworks.api.errors.ErrorAnswers;
import io.pdfworks.platform.ApiError;
import io.pdfworks.platform.Receipts;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;

/** Completes what springdoc reads from the controllers: the key, errors, tools, streamed bodies. */
@Configuration(proxyBeanMethods = false)
class OpenApiDocument {
  private static final String KEY = "apiKey";

  @Bean
  OpenAPI frontMatter() {
    var bearer =
        new SecurityScheme()
            .type(SecurityScheme.Type.HTTP)
            .scheme("bearer")
            .bearerFormat("pk_live_…");
    return new OpenAPI()
        .info(
            new Info()
                .title("PDFWorks API")
                .version("1")
                .description(
                    "The tools of the web app, with the same bytes. Every answer has `X-Request-Id`, and with a key `X-RateLimit-Limit`, `X-RateLimit-Remaining` and `X-RateLimit-Reset`."))
        .addServersItem(new Server().url("/"))
        .components(new Components().addSecuritySchemes(KEY, bearer))
        .addSecurityItem(new SecurityRequirement().addList(KEY));
  }

  @Bean
  OpenApiCustomizer completion() {
    return api -> {
      ToolOperations.addTo(api);
      ModelConverters.getInstance(true)
          .readAll(ErrorAnswers.Envelope.class)
          .forEach(api.getComponents()::addSchemas);
      api.getPaths().values().stream()
          .flatMap(path -> path.readOperations().stream())
          .forEach(OpenApiDocument::complete);
      api.getPaths().values().stream()
          .flatMap(path -> Stream.ofNullable(path.getPost()))
          .forEach(post -> post.addParametersItem(new HeaderParameter().$ref("IdempotencyKey")));
      api.getComponents()
          .addParameters(
              "IdempotencyKey",
              new HeaderParameter()
                  .name(Receipts.HEADER)
                  .description(
                      "A retry with the same key within 24 hours gets the first answer, without its secrets, and does nothing.")
                  .schema(Schemas.of("string").maxLength(255)));
      WebhookOperations.addTo(api);
    };
  }

  private static void complete(Operation operation) {
    switch (operation.getOperationId()) {
      case "uploadDocument", "sendInBulk" ->
          operation.requestBody(
              new RequestBody()
                  .required(true)
                  .content(
                      Schemas.content(
                          MediaType.MULTIPART_FORM_DATA_VALUE,
                          Schemas.of("object")
                              .addProperty("file", Schemas.file())
                              .addRequiredItem("file"))));
      case "uploadByLink" ->
          operation.requestBody(
              new RequestBody()
                  .required(true)
                  .content(
                      Schemas.content(MediaType.APPLICATION_OCTET_STREAM_VALUE, Schemas.file())));
      case String download when download.startsWith("download") ->
          operation
              .getResponses()
              .addApiResponse(
                  "200",
                  new ApiResponse()
                      .description("The file.")
                      .content(Schemas.content(MediaType.ALL_VALUE, Schemas.file())));
      case "followJob", "followBatch" ->
          operation
              .getResponses()
              .addApiResponse(
                  "204",
                  new ApiResponse().description("It has ended, and nothing is left to tell."));
      case "listTools" ->
          operation
              .getResponses()
              .addApiResponse(
                  "200",
                  new ApiResponse()
                      .description("`{data: [{slug, name, route, location, accepts, options}]}`")
                      .content(
                          Schemas.content(MediaType.APPLICATION_JSON_VALUE, Schemas.of("object"))));
      case "getSegments" ->
          operation
              .getResponses()
              .addApiResponse(
                  "200",
                  new ApiResponse()
                      .description(
                          "`{segments: [{ordinal, page, pageEnd, group, title, body, language, tags}]}`")
                      .content(
                          Schemas.content(MediaType.APPLICATION_JSON_VALUE, Schemas.of("object"))));
      default -> {}
    }
    operation
        .getResponses()
        .addApiResponse(
            "default",
            new ApiResponse()
                .description("An error. [The codes](" + ApiError.DOCS_PATH + ").")
                .content(
                    Schemas.content(
                        MediaType.APPLICATION_JSON_VALUE, Schemas.named("ErrorEnvelope"))));
  }
}
