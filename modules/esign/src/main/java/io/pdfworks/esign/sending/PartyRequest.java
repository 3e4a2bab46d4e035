package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Role;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recipient as a caller gives one, or without an address a template's role. */
@Schema(name = "RecipientInput")
public record PartyRequest(
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable String name,
    @Schema(description = "Required, but for a template's role.") @Nullable String email,
    @Schema(implementation = Role.class, description = "Left out, the template's, or signer.")
        @Nullable String role,
    @Schema(
            description =
                "Left out, the place in the list. Numbers that are set equal sign together.")
        @Nullable Integer routingOrder) {
  private static final int LAST_ORDER = 1000;

  /** Each plays the role at their place, if there is one. */
  public static List<Party> recipients(List<PartyRequest> requests, List<Party> roles) {
    List<Party> parties = new ArrayList<>();
    for (PartyRequest request : requests) {
      String param = "recipients[" + parties.size() + "]";
      Party part = parties.size() < roles.size() ? roles.get(parties.size()) : null;
      parties.add(
          Fields.required(request, param)
              .toParty(Fields.email(request.email, param + ".email"), part, param));
    }
    return Party.checked(parties, "recipients");
  }

  public static List<Party> roles(List<PartyRequest> requests) {
    List<Party> roles = new ArrayList<>();
    for (PartyRequest request : requests) {
      String param = "roles[" + roles.size() + "]";
      if (Fields.required(request, param).email != null) {
        throw ApiException.invalid(
            param + ".email", "A role has no address. Give that when you use the template.");
      }
      roles.add(request.toParty("", null, param));
    }
    return Party.checked(roles, "roles");
  }

  private Party toParty(String address, @Nullable Party part, String param) {
    if (routingOrder != null && (routingOrder < 0 || routingOrder > LAST_ORDER)) {
      throw ApiException.invalid(
          param + ".routingOrder", "routingOrder must be from 1 to " + LAST_ORDER + ".");
    }
    Role usual = part == null ? Role.SIGNER : part.role();
    return new Party(
        Fields.name(name, param + ".name"),
        address,
        role == null ? usual : Fields.oneOf(role, param + ".role", List.of(Role.values())),
        routingOrder == null && part != null ? part.routingOrder() : routingOrder);
  }
}
