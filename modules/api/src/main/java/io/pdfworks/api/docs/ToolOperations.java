package io.pdfworks.api.docs;

import io.pdfworks.engine.Catalogue;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.ToolSpec;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Encoding;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import org.springframework.http.MediaType;

/** Describes the one-call route once for each tool in the catalogue, with that tool's options. */
final class ToolOperations {
  private ToolOperations() {}

  static void addTo(OpenAPI api) {
    for (ToolSpec tool : Catalogue.tools()) {
      String name = OptionSchemas.nameFor(tool.slug());
      OptionSchemas.add(name + "Options", tool, api.getComponents());
      var operation =
          new Operation()
              .operationId("run" + name)
              .addTagsItem("Tools")
              .summary(tool.name())
              .description(tool.summary())
              .addParametersItem(
                  new HeaderParameter()
                      .name("Prefer")
                      .description("`respond-async` answers at once, with a job.")
                      .schema(Schemas.of("string")))
              .requestBody(form(tool.inputs(), name + "Options"))
              .responses(answers());
      api.path("/v1/tools/" + tool.slug(), new PathItem().post(operation));
    }
  }

  private static RequestBody form(Inputs inputs, String optionsName) {
    Schema<?> form =
        Schemas.of("object")
            .addProperty("file", files(inputs))
            .addProperty("options", Schemas.named(optionsName))
            .addProperty(
                "deterministicTimestamp",
                Schemas.of("string")
                    .format("date-time")
                    .description("Dates the result, so that its bytes repeat."))
            .addProperty(
                "includeArtifacts",
                Schemas.of("boolean")
                    .description("Makes the answer a zip that holds any artifacts too."))
            .addRequiredItem("file");
    Content content = Schemas.content(MediaType.MULTIPART_FORM_DATA_VALUE, form);
    content
        .values()
        .forEach(type ->
            type.addEncoding(
                "options", new Encoding().contentType(MediaType.APPLICATION_JSON_VALUE)));
    return new RequestBody().required(true).content(content);
  }

  private static Schema<?> files(Inputs inputs) {
    String first =
        (inputs.takesMany() ? "One or more files, in order: " : "One file: ")
            + String.join(", ", inputs.accepts())
            + ".";
    String extra =
        switch (inputs.extra()) {
          case NONE -> "";
          case ARTWORK, TABLE ->
              " One more may follow: " + String.join(", ", inputs.acceptsExtra()) + ".";
          case SECOND_PDF -> " A second must follow.";
          case ANY_FILES -> " Files of any kind may follow.";
        };
    Schema<?> files = Schemas.of("array").items(Schemas.file()).minItems(inputs.minFiles());
    int most = inputs.maxFiles(Limits.DEFAULT);
    // The general limit is a setting, which GET /v1/tools reports.
    files.setMaxItems(most < Limits.DEFAULT.files() ? most : null);
    return files.description(first + extra);
  }

  private static ApiResponses answers() {
    var warnings =
        new Header().description("The codes of the warnings, if any.").schema(Schemas.of("string"));
    return new ApiResponses()
        .addApiResponse(
            "200",
            new ApiResponse()
                .description("The result, of which nothing is kept.")
                .addHeaderObject("PDFWorks-Warnings", warnings)
                .content(Schemas.content(MediaType.ALL_VALUE, Schemas.file())))
        .addApiResponse(
            "202",
            new ApiResponse()
                .description("The work goes on as a job.")
                .content(Schemas.content(MediaType.APPLICATION_JSON_VALUE, Schemas.named("Job"))));
  }
}
