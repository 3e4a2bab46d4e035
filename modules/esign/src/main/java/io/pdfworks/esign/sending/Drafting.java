package io.pdfworks.esign.sending;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.esign.files.Packets;
import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Receipts;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Service;

/** Makes drafts. The slow part, with the files, comes before the transaction. */
@Service
public class Drafting {
  private final Packets packets;
  private final Templates templates;
  private final Envelopes envelopes;
  private final Senders senders;
  private final Receipts receipts;

  Drafting(
      Packets packets,
      Templates templates,
      Envelopes envelopes,
      Senders senders,
      Receipts receipts) {
    this.receipts = receipts;
    this.packets = packets;
    this.templates = templates;
    this.envelopes = envelopes;
    this.senders = senders;
  }

  public EnvelopeView create(Caller caller, EnvelopeRequest request, String requestId) {
    Template template =
        request.templateId() == null
            ? null
            : templates.get(caller.ownerId(), IdKind.TEMPLATE.require(request.templateId()));
    List<Party> parties =
        PartyRequest.recipients(
            requireNonNullElse(request.recipients(), List.of()),
            template == null ? List.of() : template.roles());
    Instant expiry = request.expiry();
    Packets.Prepared files =
        template != null && request.documentIds() == null
            ? new Packets.Prepared(template.packet(), List.of(), List.of())
            : packets.prepare(
                caller,
                requireNonNullElse(request.documentIds(), List.of()),
                requireNonNullElse(request.password(), ""),
                requestId);
    Terms.Sender sender = senders.of(caller);
    Terms terms =
        request.over(
            template == null
                ? TermsRequest.usual(files.packet(), sender)
                : template.terms().from(sender));
    Layout start =
        template == null
            ? Layout.EMPTY
            : template.layout().laidOn(files.packet(), template.packet());
    var recipe =
        new Envelopes.Recipe(terms, files.packet(), parties, request.layOut(start, files, parties));
    return receipts.answering(201, () -> envelopes.create(caller, recipe, expiry));
  }

  public TemplateView createTemplate(Caller caller, TemplateRequest request, String requestId) {
    Template template = templateOf(caller, request, requestId);
    return receipts.answering(201, () -> templates.create(caller, template));
  }

  private Template templateOf(Caller caller, TemplateRequest request, String requestId) {
    String name = Fields.name(request.name());
    List<Party> roles = PartyRequest.roles(requireNonNullElse(request.roles(), List.of()));
    if (request.envelopeId() != null) {
      Envelopes.Recipe model =
          envelopes.recipeOf(caller, IdKind.ENVELOPE.require(request.envelopeId()));
      return request.over(
          new Template(
              name,
              model.terms(),
              Template.rolesOf(model.parties()),
              model.packet(),
              model.layout()));
    }
    Packets.Prepared files =
        packets.prepare(
            caller,
            requireNonNullElse(request.documentIds(), List.of()),
            requireNonNullElse(request.password(), ""),
            requestId);
    Terms terms = request.over(TermsRequest.usual(files.packet(), senders.of(caller)));
    return new Template(
        name, terms, roles, files.packet(), request.layOut(Layout.EMPTY, files, roles));
  }
}
