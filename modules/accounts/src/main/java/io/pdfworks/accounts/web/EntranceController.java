package io.pdfworks.accounts.web;

import io.pdfworks.accounts.Credentials;
import io.pdfworks.accounts.Doors;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.accounts.identity.Account;
import io.pdfworks.accounts.identity.Addresses;
import io.pdfworks.accounts.identity.PasswordChanges;
import io.pdfworks.accounts.identity.Passwords;
import io.pdfworks.accounts.identity.SignIn;
import io.pdfworks.accounts.teams.Invitations;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.PublicAddress;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The routes that need no session. They take JSON only, which no other site's form can send. */
@RestController
@RequestMapping(path = "/internal", consumes = MediaType.APPLICATION_JSON_VALUE)
class EntranceController {
  private final Doors doors;
  private final SignIn signIn;
  private final Addresses addresses;
  private final PasswordChanges passwords;
  private final Invitations invitations;
  private final Sessions sessions;
  private final PublicAddress address;

  EntranceController(
      Doors doors,
      SignIn signIn,
      Addresses addresses,
      PasswordChanges passwords,
      Invitations invitations,
      Sessions sessions,
      PublicAddress address) {
    this.doors = doors;
    this.signIn = signIn;
    this.addresses = addresses;
    this.passwords = passwords;
    this.invitations = invitations;
    this.sessions = sessions;
    this.address = address;
  }

  @PostMapping("/sign-up")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void signUp(@RequestBody Form form, HttpServletRequest request, HttpServletResponse response) {
    doors.requireOpenForSignUp(request);
    letIn(
        addresses.signUp(Credentials.of(form.email(), form.password()), request.getRemoteAddr()),
        request,
        response);
  }

  @PostMapping("/sign-in")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void signIn(@RequestBody Form form, HttpServletRequest request, HttpServletResponse response) {
    String password = Fields.required(form.password(), "password");
    letIn(
        signIn.attempt(Fields.email(form.email()), password, form.code(), request.getRemoteAddr()),
        request,
        response);
  }

  @PostMapping("/password/forgot")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void requestReset(@RequestBody Form form, HttpServletRequest request) {
    passwords.requestReset(Fields.email(form.email()), request.getRemoteAddr());
  }

  @PostMapping("/password/reset")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void reset(@RequestBody Form form, HttpServletRequest request) {
    passwords.reset(
        form.requiredToken(),
        Passwords.fit(form.newPassword(), "newPassword"),
        request.getRemoteAddr());
  }

  /** A POST, so that the token stays out of access logs. */
  @PostMapping("/invitation/preview")
  Invitations.Preview previewInvitation(@RequestBody Form form) {
    return invitations.preview(form.requiredToken());
  }

  @PostMapping("/invitation/sign-up")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void signUpInvited(
      @RequestBody Form form, HttpServletRequest request, HttpServletResponse response) {
    invitations.preview(form.requiredToken()); // before a stranger can make us hash
    String hash = Passwords.hash(Passwords.fit(form.password(), "password"));
    letIn(invitations.acceptAsNewUser(form.requiredToken(), hash), request, response);
  }

  private void letIn(Account account, HttpServletRequest request, HttpServletResponse response) {
    sessions.open(account.id(), request).setIn(response, address);
  }
}
