package io.pdfworks.esign.sending;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.engine.Warning;
import io.pdfworks.esign.model.Obstacle;
import io.pdfworks.esign.model.Role;
import io.pdfworks.esign.model.Routing;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

@Schema(name = "Template")
public record TemplateView(
    @PublicId(IdKind.TEMPLATE) UUID id,
    String name,
    String title,
    String message,
    Routing routing,
    boolean allowDelegation,
    List<PartView> documents,
    List<RoleView> roles,
    List<FieldView> fields,
    List<Obstacle> obstacles,
    List<Warning> warnings) {
  @Schema(name = "TemplateRole")
  public record RoleView(String name, Role role, int routingOrder) {}

  static TemplateView of(UUID id, Template template) {
    Terms terms = template.terms();
    List<RoleView> roles = new ArrayList<>();
    template
        .roles()
        .forEach(role ->
            roles.add(
                new RoleView(
                    role.name(),
                    role.role(),
                    requireNonNullElse(role.routingOrder(), roles.size() + 1))));
    return new TemplateView(
        id,
        template.name(),
        terms.title(),
        terms.message(),
        terms.routing(),
        terms.allowDelegation(),
        PartView.allOf(template.packet()),
        roles,
        template.layout().fields().stream().map(field -> FieldView.of(field, null, null)).toList(),
        template.layout().obstacles(template.roles(), template.packet()),
        template.packet().warnings());
  }
}
