package io.pdfworks.admin;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.PublicAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/admin/mail")
class MailController {
  private static final int SHOWN = 50;

  /** The link is null where it would let staff into someone's account or workspace. */
  record Reading(
      List<String> paragraphs, @Nullable String linkLabel, @Nullable String link, String file) {}

  private final Outbox outbox;
  private final PublicAddress address;
  private final AuditLog audit;

  MailController(Outbox outbox, PublicAddress address, AuditLog audit) {
    this.outbox = outbox;
    this.address = address;
    this.audit = audit;
  }

  @GetMapping
  Page<Outbox.Entry> log(@RequestParam(required = false) @Nullable String cursor) {
    return Page.of(
        outbox.log(IdKind.MAIL.before(cursor), SHOWN + 1),
        SHOWN,
        entry -> IdKind.MAIL.format(entry.id()));
  }

  /** A POST, since it is audited and not for support. */
  @PostMapping("/{mail}/read")
  Reading read(@AuthenticationPrincipal Caller caller, @PathVariable String mail) {
    Letter letter = outbox.read(IdKind.MAIL.require(mail)).orElseThrow(IdKind.MAIL::notFound);
    audit.recordStaff(caller.user(), "mail.read", mail);
    Letter.Link link = letter.link();
    return new Reading(
        letter.matter() == null
            ? letter.paragraphs()
            : List.of("This mail is about a customer’s document, so it is not shown."),
        link == null ? null : link.label(),
        link == null || link.opensAnAccount() ? null : address.url(link.path()),
        "mail/" + mail + ".eml");
  }
}
