package io.pdfworks.accounts.web;

import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.Sessions.Visitor;
import io.pdfworks.accounts.identity.Account;
import io.pdfworks.accounts.identity.Addresses;
import io.pdfworks.accounts.identity.Departures;
import io.pdfworks.accounts.identity.SignIn;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.accounts.teams.Invitations;
import io.pdfworks.accounts.teams.Memberships;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/account")
class AccountController {
  /** The workspace is the one that this session works in, or null for the user's own things. */
  record Profile(
      @PublicId(IdKind.USER) UUID id,
      String email,
      String name,
      String siteRole,
      boolean isVerified,
      boolean hasMfa,
      Memberships.@Nullable Membership workspace,
      List<Memberships.Membership> workspaces) {}

  record Choice(@Nullable String workspaceId) {}

  private final Users users;
  private final SignIn signIn;
  private final Addresses addresses;
  private final Memberships memberships;
  private final Invitations invitations;
  private final Sessions sessions;
  private final Departures departures;

  AccountController(
      Users users,
      SignIn signIn,
      Addresses addresses,
      Memberships memberships,
      Invitations invitations,
      Sessions sessions,
      Departures departures) {
    this.users = users;
    this.signIn = signIn;
    this.addresses = addresses;
    this.memberships = memberships;
    this.invitations = invitations;
    this.sessions = sessions;
    this.departures = departures;
  }

  @GetMapping
  Profile profile(@RequestAttribute(Sessions.VISITOR) Visitor visitor) {
    Account account = users.get(visitor.userId());
    List<Memberships.Membership> workspaces = memberships.of(account.id());
    Memberships.Membership current =
        workspaces.stream()
            .filter(one -> one.id().equals(visitor.ownerId()))
            .findFirst()
            .orElse(null);
    return new Profile(
        account.id(),
        account.email(),
        account.name(),
        account.siteRole(),
        account.isVerified(),
        account.hasMfa(),
        current,
        workspaces);
  }

  @PutMapping("/name")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void rename(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    users.rename(visitor.userId(), Fields.name(form.name()));
  }

  @PutMapping("/email")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void changeAddress(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    String email = Fields.email(form.email());
    addresses.propose(signIn.confirm(visitor.userId(), form.password()), email);
  }

  @PostMapping("/email/resend")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void resendLink(@RequestAttribute(Sessions.VISITOR) Visitor visitor) {
    Account account = users.get(visitor.userId());
    addresses.propose(account, account.email());
  }

  @PostMapping("/email/verify")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void verify(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    addresses.verify(visitor.userId(), form.requiredToken());
  }

  @PostMapping("/invitation")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void acceptInvitation(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    sessions.workFor(
        visitor.sessionId(), invitations.accept(form.requiredToken(), users.get(visitor.userId())));
  }

  @PutMapping("/workspace")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void switchWorkspace(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Choice choice) {
    String chosen = choice.workspaceId();
    sessions.workFor(
        visitor.sessionId(),
        chosen == null
            ? visitor.userId()
            : memberships.get(IdKind.WORKSPACE.require(chosen), visitor.userId()).id());
  }

  @PostMapping("/delete")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    departures.delete(signIn.confirm(visitor.userId(), form.password()));
  }
}
