package io.pdfworks.accounts.web;

import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.Sessions.Visitor;
import io.pdfworks.accounts.identity.Throttle;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.accounts.teams.Invitations;
import io.pdfworks.accounts.teams.Memberships;
import io.pdfworks.accounts.teams.Workspaces;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/workspaces")
class WorkspacesController {
  private static final List<Role> GRANTABLE = List.of(Role.MEMBER, Role.ADMIN);

  record Change(
      @Nullable String name,
      @Nullable Boolean enforcesMfa,
      @Nullable Boolean keepsFilesInEu,
      @Nullable String email,
      @Nullable String role,
      @Nullable String userId) {}

  private final Workspaces workspaces;
  private final Memberships memberships;
  private final Invitations invitations;
  private final Users users;
  private final Sessions sessions;
  private final Throttle throttle;

  WorkspacesController(
      Workspaces workspaces,
      Memberships memberships,
      Invitations invitations,
      Users users,
      Sessions sessions,
      Throttle throttle) {
    this.workspaces = workspaces;
    this.memberships = memberships;
    this.invitations = invitations;
    this.users = users;
    this.sessions = sessions;
    this.throttle = throttle;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  Memberships.Membership create(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Change change) {
    UUID id = workspaces.create(visitor.userId(), Fields.name(change.name()));
    sessions.workFor(visitor.sessionId(), id);
    return memberships.get(id, visitor.userId());
  }

  @PutMapping("/{workspace}/name")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void rename(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestBody Change change) {
    workspaces.rename(
        IdKind.WORKSPACE.require(workspace), caller.user(), Fields.name(change.name()));
  }

  @PutMapping("/{workspace}/mfa")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void enforceMfa(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestBody Change change) {
    workspaces.enforceMfa(
        IdKind.WORKSPACE.require(workspace),
        caller.user(),
        Fields.required(change.enforcesMfa(), "enforcesMfa"));
  }

  @PutMapping("/{workspace}/residency")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void keepFilesInEu(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestBody Change change) {
    workspaces.keepFilesInEu(
        IdKind.WORKSPACE.require(workspace),
        caller.user(),
        Fields.required(change.keepsFilesInEu(), "keepsFilesInEu"));
  }

  @PutMapping("/{workspace}/owner")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void transfer(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestBody Change change) {
    memberships.transfer(
        IdKind.WORKSPACE.require(workspace),
        caller.user(),
        IdKind.USER.require(Fields.required(change.userId(), "userId")));
  }

  @DeleteMapping("/{workspace}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void delete(@AuthenticationPrincipal Caller caller, @PathVariable String workspace) {
    workspaces.delete(IdKind.WORKSPACE.require(workspace), caller.user());
  }

  @GetMapping("/{workspace}/members")
  List<Memberships.Member> members(
      @AuthenticationPrincipal Caller caller, @PathVariable String workspace) {
    return memberships.list(IdKind.WORKSPACE.require(workspace), caller.user());
  }

  @PutMapping("/{workspace}/members/{user}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void changeRole(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @PathVariable String user,
      @RequestBody Change change) {
    memberships.changeRole(
        IdKind.WORKSPACE.require(workspace),
        caller.user(),
        IdKind.USER.require(user),
        Fields.oneOf(change.role(), "role", GRANTABLE));
  }

  @DeleteMapping("/{workspace}/members/{user}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void remove(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @PathVariable String user) {
    memberships.remove(
        IdKind.WORKSPACE.require(workspace), caller.user(), IdKind.USER.require(user));
  }

  @GetMapping("/{workspace}/invitations")
  List<Invitations.Pending> invitations(
      @AuthenticationPrincipal Caller caller, @PathVariable String workspace) {
    return invitations.list(IdKind.WORKSPACE.require(workspace), caller.user());
  }

  @PostMapping("/{workspace}/invitations")
  Invitations.Sent invite(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @RequestBody Change change) {
    throttle.count(Throttle.Limit.MAILS_BY_A_USER, caller.user());
    return invitations.toWorkspace(
        IdKind.WORKSPACE.require(workspace),
        users.get(caller.user()),
        Fields.email(change.email()),
        Fields.oneOf(change.role(), "role", GRANTABLE));
  }

  @DeleteMapping("/{workspace}/invitations/{invitation}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void revoke(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String workspace,
      @PathVariable String invitation) {
    invitations.revoke(
        IdKind.WORKSPACE.require(workspace), caller.user(), IdKind.INVITATION.require(invitation));
  }
}
