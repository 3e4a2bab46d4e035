package io.pdfworks.accounts.web;

import io.pdfworks.accounts.SessionCookie;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.Sessions.Visitor;
import io.pdfworks.accounts.identity.PasswordChanges;
import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.accounts.identity.SecondFactors;
import io.pdfworks.accounts.identity.SignIn;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicAddress;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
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
@RequestMapping("/internal/account")
class SecurityController {
  record Security(List<Sessions.Device> devices, int recoveryCodesLeft) {}

  record RecoveryCodes(List<String> codes) {}

  private final Users users;
  private final SignIn signIn;
  private final PasswordChanges passwords;
  private final SecondFactors factors;
  private final Sessions sessions;
  private final PublicAddress address;

  SecurityController(
      Users users,
      SignIn signIn,
      PasswordChanges passwords,
      SecondFactors factors,
      Sessions sessions,
      PublicAddress address) {
    this.users = users;
    this.signIn = signIn;
    this.passwords = passwords;
    this.factors = factors;
    this.sessions = sessions;
    this.address = address;
  }

  @GetMapping("/security")
  Security security(@RequestAttribute(Sessions.VISITOR) Visitor visitor) {
    return new Security(
        sessions.of(visitor.userId(), visitor.sessionId()),
        factors.recoveryCodesLeft(visitor.userId()));
  }

  @PostMapping("/sign-out")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void signOut(@RequestAttribute(Sessions.VISITOR) Visitor visitor, HttpServletResponse response) {
    sessions.end(visitor.userId(), visitor.sessionId());
    new SessionCookie(SessionCookie.Kind.USER, "").setIn(response, address);
  }

  @DeleteMapping("/devices/{device}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void revoke(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @PathVariable String device) {
    sessions.end(visitor.userId(), IdKind.SESSION.require(device));
  }

  @PutMapping("/password")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void changePassword(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    String next = Passwords.fit(form.newPassword(), "newPassword");
    passwords.change(signIn.confirm(visitor.userId(), form.password()), next, visitor.sessionId());
  }

  @PostMapping("/mfa")
  SecondFactors.Enrolment beginEnrolment(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    return factors.begin(signIn.confirm(visitor.userId(), form.password()));
  }

  /** Devices that signed in without the factor are signed out. */
  @PostMapping("/mfa/confirm")
  @Transactional
  RecoveryCodes confirmEnrolment(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    List<String> codes =
        factors.confirm(users.get(visitor.userId()), Fields.required(form.code(), "code"));
    sessions.endAll(visitor.userId(), visitor.sessionId());
    return new RecoveryCodes(codes);
  }

  @PostMapping("/mfa/recovery-codes")
  RecoveryCodes renewRecoveryCodes(
      @RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    return new RecoveryCodes(
        factors.renewRecoveryCodes(signIn.confirm(visitor.userId(), form.password())));
  }

  @PostMapping("/mfa/remove")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void removeFactor(@RequestAttribute(Sessions.VISITOR) Visitor visitor, @RequestBody Form form) {
    factors.remove(signIn.confirm(visitor.userId(), form.password()));
  }
}
