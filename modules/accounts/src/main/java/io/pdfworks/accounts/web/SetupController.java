package io.pdfworks.accounts.web;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.accounts.Credentials;
import io.pdfworks.accounts.FirstAdmin;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The token is the only credential here and no cookie is read, so there is nothing to forge. */
@RestController
class SetupController {
  private final FirstAdmin firstAdmin;

  SetupController(FirstAdmin firstAdmin) {
    this.firstAdmin = firstAdmin;
  }

  record Setup(@Nullable String token, @Nullable String email, @Nullable String password) {
    @Override
    public String toString() {
      return "Setup[hidden]";
    }
  }

  @PostMapping(path = "/internal/setup", consumes = MediaType.APPLICATION_JSON_VALUE)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void claim(@RequestBody Setup setup) {
    firstAdmin.claim(
        requireNonNullElse(setup.token(), ""), Credentials.of(setup.email(), setup.password()));
  }
}
