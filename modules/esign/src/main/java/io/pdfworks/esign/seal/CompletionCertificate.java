package io.pdfworks.esign.seal;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.engine.paperwork.Mark;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.FieldType;
import io.pdfworks.esign.model.Occurrence;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Role;
import io.pdfworks.esign.trail.AuditEvent;
import io.pdfworks.platform.IdKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.openpdf.text.pdf.PdfPCell;
import org.springframework.util.StringUtils;

/** The pages that say who signed, when and from where. */
record CompletionCertificate(
    Envelope envelope, List<AuditEvent> events, Map<String, String> values, Sheets sheets) {
  void write(String sealFingerprint) {
    sheets.heading(
        "Certificate of Completion" + (envelope.isTest() ? " (a test, which binds nobody)" : ""),
        18);
    List<PdfPCell> facts = new ArrayList<>();
    BiConsumer<String, String> fact =
        (label, text) -> facts.addAll(List.of(sheets.label(label), sheets.text(text)));
    fact.accept("Title", envelope.terms().title());
    fact.accept("Envelope", IdKind.ENVELOPE.format(envelope.getId()));
    fact.accept("Sender", envelope.terms().sender().describe());
    envelope
        .packet()
        .parts()
        .forEach(part ->
            fact.accept(
                "Document", part.filename() + ", " + Wording.count(part.pageCount(), "page")));
    fact.accept("SHA-256 as presented", envelope.packet().sha256());
    fact.accept("Last event’s hash", events.getLast().hash());
    fact.accept("Seal’s certificate", sealFingerprint);
    sheets.table(facts, 1, 4);

    sheets.heading("Recipients", 12);
    sheets.table(envelope.currentRecipients().stream().flatMap(this::rowOf).toList(), 6, 4, 4);
    sheets.heading("History", 12);
    sheets.table(
        events.stream()
            .filter(event -> !event.type().equals(Occurrence.Deed.FIELD_COMPLETED.wireName()))
            .flatMap(this::rowOf)
            .toList(),
        6,
        7,
        8,
        6);
    sheets.remark(
        "Times are in UTC. Each signer showed that they read mail at their address by a code, and agreed to use electronic records and signatures. These are simple electronic signatures; the digital signature on this file is the platform’s seal, not theirs. The attachment audit.json has every event, each field and browser included, chained by SHA-256.");
  }

  private Stream<PdfPCell> rowOf(Recipient recipient) {
    Party party = recipient.party();
    String id = IdKind.RECIPIENT.format(recipient.getId());
    String deed =
        events.stream()
            .filter(event ->
                event.type().equals(Occurrence.Deed.SIGNER_SIGNED.wireName())
                    && id.equals(event.data().get("recipientId")))
            .findFirst()
            .map(event ->
                "%s %s\nfrom %s"
                    .formatted(
                        party.role() == Role.APPROVER ? "Approved" : "Signed",
                        timeOf(event),
                        event.actor().ip()))
            .orElse("Gets a copy");
    Optional<String> signature =
        envelope.layout().of(recipient.place()).stream()
            .filter(field -> field.type() == FieldType.SIGNATURE)
            .flatMap(field -> Stream.ofNullable(values.get(field.key())))
            .findFirst();
    return Stream.of(
        sheets.text(party.name() + "\n" + party.email()),
        sheets.text(deed),
        signature
            .map(value -> sheets.drawn(Mark.Kind.SIGNATURE, value, 44))
            .orElseGet(() -> sheets.text("")));
  }

  private Stream<PdfPCell> rowOf(AuditEvent event) {
    Object who = event.data().getOrDefault("name", requireNonNullElse(event.actor().name(), ""));
    String what =
        switch (event.type()) {
          case "signer.notified" -> "Invited by mail";
          case "signer.verified" -> "Entered the mailed code";
          case "signer.consented" ->
              "Agreed to disclosure " + event.data().get("disclosureVersion");
          case "signer.delegated" -> "Passed on to " + event.data().get("toName");
          case "signer.paper_requested" -> "Asked for a paper copy";
          case "signer.corrected" -> "Address corrected";
          case "signer.bounced" -> "Mail refused";
          case String type -> StringUtils.capitalize(type.substring(type.indexOf('.') + 1));
        };
    return Stream.of(
        sheets.label(timeOf(event)),
        sheets.text(what),
        sheets.text(who.toString()),
        sheets.label(requireNonNullElse(event.actor().ip(), "")));
  }

  private static String timeOf(AuditEvent event) {
    return event.occurredAt().replace('T', ' ').replaceFirst("\\..*", "");
  }
}
