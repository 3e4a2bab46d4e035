package io.pdfworks.api.pages;

import io.pdfworks.accounts.Doors;
import io.pdfworks.accounts.Guests;
import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.SessionCookie;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.SiteRole;
import io.pdfworks.api.pages.PageAccess.Right;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Says whom a request's cookies stand for. A signed-in user's outranks a guest's. */
@Component
class SessionFinder {
  private static final Set<Scope> SCOPES =
      Set.of(Scope.DOCUMENTS_READ, Scope.DOCUMENTS_WRITE, Scope.JOBS_READ, Scope.JOBS_WRITE);

  /** The visitor is null for a guest. */
  record Found(
      SessionCookie cookie, Caller caller, Set<Right> rights, Sessions.@Nullable Visitor visitor) {}

  private final Sessions sessions;
  private final Guests guests;
  private final Doors doors;

  SessionFinder(Sessions sessions, Guests guests, Doors doors) {
    this.sessions = sessions;
    this.guests = guests;
    this.doors = doors;
  }

  Optional<Found> in(HttpServletRequest request) {
    return user(request).or(() -> guest(request));
  }

  Optional<Found> user(HttpServletRequest request) {
    return SessionCookie.in(request, SessionCookie.Kind.USER)
        .flatMap(cookie ->
            sessions
                .find(cookie)
                .map(visitor ->
                    new Found(
                        cookie,
                        new Caller(visitor.ownerId(), null, SCOPES, false, visitor.userId()),
                        rightsOf(visitor),
                        visitor)));
  }

  private Optional<Found> guest(HttpServletRequest request) {
    return SessionCookie.in(request, SessionCookie.Kind.GUEST)
        .filter(_ -> doors.admitsGuests(request))
        .flatMap(cookie ->
            guests
                .ownerOf(cookie.token())
                .map(owner ->
                    new Found(
                        cookie,
                        new Caller(owner, null, SCOPES, false, null),
                        Set.of(Right.WORK),
                        null)));
  }

  private static Set<Right> rightsOf(Sessions.Visitor visitor) {
    return Stream.of(Right.values())
        .filter(right ->
            switch (right) {
              case SIGNED_IN -> true;
              case WORK, SEND -> !visitor.owesMfa();
              case MANAGE -> !visitor.owesMfa() && visitor.role().isAtLeast(Role.ADMIN);
              case STAFF_READ -> visitor.siteRole() != SiteRole.USER;
              case STAFF_WRITE -> visitor.siteRole() == SiteRole.ADMIN;
            })
        .collect(Collectors.toSet());
  }
}
