package io.pdfworks.esign.sending;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.billing.Meter;
import io.pdfworks.esign.course.Journal;
import io.pdfworks.esign.model.Envelope;
import io.pdfworks.esign.model.EnvelopeRepository;
import io.pdfworks.esign.model.Layout;
import io.pdfworks.esign.model.Packet;
import io.pdfworks.esign.model.Party;
import io.pdfworks.esign.model.Recipient;
import io.pdfworks.esign.model.Status;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.esign.model.Values;
import io.pdfworks.esign.trail.Actor;
import io.pdfworks.esign.trail.Trail;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The envelopes of one owner at a time. A test key knows only those that test keys made. */
@Service
@Transactional
public class Envelopes {
  private static final int LONGEST_REASON = 1000;

  /** All that a draft is made of. */
  public record Recipe(Terms terms, Packet packet, List<Party> parties, Layout layout) {}

  private final EnvelopeRepository envelopes;
  private final EnvelopeViews views;
  private final Journal journal;
  private final Trail trail;
  private final Values values;
  private final Senders senders;
  private final Meter meter;
  private final AuditLog audit;
  private final Clock clock;

  Envelopes(
      EnvelopeRepository envelopes,
      EnvelopeViews views,
      Journal journal,
      Trail trail,
      Values values,
      Senders senders,
      Meter meter,
      AuditLog audit,
      Clock clock) {
    this.envelopes = envelopes;
    this.views = views;
    this.journal = journal;
    this.trail = trail;
    this.values = values;
    this.senders = senders;
    this.meter = meter;
    this.audit = audit;
    this.clock = clock;
  }

  EnvelopeView create(Caller caller, Recipe recipe, @Nullable Instant expiry) {
    return views.of(draft(caller, recipe, expiry));
  }

  public EnvelopeView get(Caller caller, UUID id) {
    return views.of(find(caller, id));
  }

  public Page<EnvelopeView> list(
      Caller caller, List<Status> statuses, @Nullable String cursor, int limit) {
    List<Envelope> found =
        envelopes.findNewest(
            caller.ownerId(),
            caller.testMode(),
            statuses,
            IdKind.ENVELOPE.before(cursor),
            Limit.of(limit + 1));
    return Page.of(
        found.stream().map(views::inList).toList(),
        limit,
        view -> IdKind.ENVELOPE.format(view.id()));
  }

  /** Lists that are given replace the former ones. */
  public EnvelopeView revise(Caller caller, UUID id, EnvelopeRequest request) {
    if (request.documentIds() != null || request.templateId() != null) {
      throw ApiException.invalid(
          "documentIds", "An envelope keeps its documents. Make a new one for others.");
    }
    return change(
        caller,
        id,
        (envelope, now) -> {
          if (request.recipients() != null) {
            envelope.address(PartyRequest.recipients(request.recipients(), List.of()), now);
          }
          Layout layout =
              request.fields() == null
                  ? envelope.layout()
                  : FieldRequest.addAll(request.fields(), Layout.EMPTY, envelope.parties());
          envelope.revise(request.over(envelope.terms()), layout, request.expiry(), now);
        });
  }

  public EnvelopeView addRecipients(Caller caller, UUID id, List<PartyRequest> more) {
    return change(
        caller,
        id,
        (envelope, now) ->
            envelope.address(
                Stream.concat(
                        envelope.parties().stream(),
                        PartyRequest.recipients(more, List.of()).stream())
                    .toList(),
                now));
  }

  public EnvelopeView addFields(Caller caller, UUID id, List<FieldRequest> more) {
    return change(
        caller,
        id,
        (envelope, now) ->
            envelope.revise(
                envelope.terms(),
                FieldRequest.addAll(more, envelope.layout(), envelope.parties()),
                null,
                now));
  }

  public EnvelopeView send(Caller caller, UUID id) {
    Envelope envelope = lock(caller, id);
    sendAll(caller, List.of(envelope));
    return views.of(envelope);
  }

  /** All of them, or none. */
  public List<EnvelopeView> sendMany(Caller caller, List<Recipe> recipes) {
    List<Envelope> drafts = recipes.stream().map(recipe -> draft(caller, recipe, null)).toList();
    sendAll(caller, drafts);
    return drafts.stream().map(views::inList).toList();
  }

  public EnvelopeView remind(Caller caller, UUID id) {
    return change(caller, id, Envelope::remind);
  }

  public EnvelopeView correct(
      Caller caller, UUID id, UUID recipientId, @Nullable String name, @Nullable String email) {
    return change(
        caller,
        id,
        (envelope, now) -> {
          Recipient corrected =
              envelope.correct(
                  recipientId,
                  name == null ? null : Fields.name(name),
                  email == null ? null : Fields.email(email),
                  now);
          values.erase(envelope, envelope.layout().of(corrected.place()));
        });
  }

  public EnvelopeView cancel(Caller caller, UUID id, @Nullable String reason) {
    return change(
        caller,
        id,
        (envelope, now) -> {
          envelope.cancel(Fields.text(reason, "reason", LONGEST_REASON), now);
          audit.record(caller, "envelope.voided", envelope.describe());
        });
  }

  /** A draft goes from the list. An ended envelope loses only its files. */
  public void delete(Caller caller, UUID id) {
    Envelope envelope = lock(caller, id);
    if (envelope.status().isOut()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "This request is out for signature. Void it first.");
    }
    if (envelope.timetable().sentAt() == null) {
      envelope.abandon("The draft was deleted.", clock.instant());
    }
    journal.record(envelope, Actor.sender(senders.of(caller)));
    journal.shred(envelope);
    audit.record(caller, "envelope.deleted", envelope.describe());
  }

  public Trail.Events trailOf(Caller caller, UUID id) {
    return trail.of(find(caller, id).getId());
  }

  /** Gives the document to download: the sealed one, or the one that recipients see. */
  public UUID fileOf(Caller caller, UUID id, boolean sealed) {
    Envelope envelope = find(caller, id);
    UUID file = sealed ? envelope.sealedFile() : envelope.presentedFile();
    audit.record(caller, sealed ? "envelope.downloaded" : "envelope.opened", envelope.describe());
    return file;
  }

  public Recipe recipeOf(Caller caller, UUID id) {
    Envelope envelope = find(caller, id);
    envelope.presentedFile();
    return new Recipe(envelope.terms(), envelope.packet(), envelope.parties(), envelope.layout());
  }

  private Envelope draft(Caller caller, Recipe recipe, @Nullable Instant expiry) {
    var envelope =
        new Envelope(
            caller,
            recipe.terms(),
            recipe.packet(),
            recipe.parties(),
            recipe.layout(),
            clock.instant());
    envelope.revise(recipe.terms(), recipe.layout(), expiry, clock.instant());
    journal.record(envelope, Actor.sender(recipe.terms().sender()));
    return envelope;
  }

  private void sendAll(Caller caller, List<Envelope> drafts) {
    senders.requireVerified(caller);
    Terms.Sender sender = senders.of(caller);
    for (Envelope envelope : drafts) {
      envelope.send(sender, clock.instant());
      journal.record(envelope, Actor.sender(sender));
      audit.record(caller, "envelope.sent", envelope.describe());
    }
    List<UUID> live =
        drafts.stream().filter(envelope -> !envelope.isTest()).map(Envelope::getId).toList();
    if (!live.isEmpty()) {
      meter.countEnvelopes(caller.ownerId(), live);
    }
  }

  private EnvelopeView change(Caller caller, UUID id, BiConsumer<Envelope, Instant> change) {
    Envelope envelope = lock(caller, id);
    change.accept(envelope, clock.instant());
    journal.record(envelope, Actor.sender(senders.of(caller)));
    return views.of(envelope);
  }

  private Envelope find(Caller caller, UUID id) {
    return knownTo(caller, envelopes.find(caller.ownerId(), id));
  }

  private Envelope lock(Caller caller, UUID id) {
    return knownTo(caller, envelopes.lock(caller.ownerId(), id));
  }

  private static Envelope knownTo(Caller caller, Optional<Envelope> found) {
    return found
        .filter(envelope -> envelope.isTest() || !caller.testMode())
        .orElseThrow(IdKind.ENVELOPE::notFound);
  }
}
