package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Routing;
import io.pdfworks.platform.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body that makes a template, and without the first four the one that changes it. */
@Schema(name = "TemplateInput")
public record TemplateRequest(
    @Nullable List<String> documentIds,
    @Schema(description = "In place of documentIds: takes this envelope's files, fields and terms.")
        @Nullable String envelopeId,
    @Nullable String password,
    @Nullable Boolean detectFields,
    @Nullable String name,
    @Nullable String title,
    @Nullable String message,
    @Schema(implementation = Routing.class) @Nullable String routing,
    @Nullable Boolean allowDelegation,
    @Nullable List<PartyRequest> roles,
    @Nullable List<FieldRequest> fields)
    implements TermsRequest {
  Template over(Template former) {
    List<Party> parts = roles == null ? former.roles() : PartyRequest.roles(roles);
    return new Template(
        name == null ? former.name() : Fields.name(name),
        over(former.terms()),
        parts,
        former.packet(),
        fields == null ? former.layout() : FieldRequest.addAll(fields, Layout.EMPTY, parts));
  }

  @Override
  public String toString() {
    return "TemplateRequest[hidden]";
  }
}
