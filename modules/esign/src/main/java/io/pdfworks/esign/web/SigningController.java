package io.pdfworks.esign.web;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.documents.Contents;
import io.pdfworks.esign.signing.Ceremony;
import io.pdfworks.esign.signing.Pass;
import io.pdfworks.esign.signing.SigningView;
import io.pdfworks.platform.ApiException;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * The routes behind a mailed link. They take no key: the link and then the signerToken say who it
 * is.
 */
@RestController
@RequestMapping("/v1/sign/{token}")
@Tag(name = "Signing")
@SecurityRequirements
class SigningController {
  record MailedCode(
      @Schema(description = "Only for a test key's envelope, which mails nobody.")
          @Nullable String code) {}

  record Verification(@Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable String code) {}

  record SignerSession(
      @Schema(
              description =
                  "The bearer token for the document and all further steps. Absent from a replay.")
          @Nullable String signerToken) {}

  record Consent(
      @Schema(description = "Of the disclosure that was shown.") @Nullable String version) {}

  record FieldValue(
      @Schema(
              description =
                  "Text, true or false, or for a signature a PNG data URL too. Empty clears the field.")
          @Nullable String value) {}

  record Completion(
      @Schema(description = "For the date signed, such as America/Denver. Left out, UTC.")
          @Nullable String timeZone) {}

  record Declining(@Nullable String reason, @Nullable Boolean withdrawsConsent) {}

  record Delegation(@Nullable String name, @Nullable String email, @Nullable String reason) {}

  private final Ceremony ceremony;
  private final Contents contents;

  SigningController(Ceremony ceremony, Contents contents) {
    this.ceremony = ceremony;
    this.contents = contents;
  }

  @Operation(summary = "Say what a recipient is asked, and which step is next")
  @GetMapping
  SigningView getSigning(@PathVariable String token, HttpServletRequest request) {
    return ceremony.look(pass(token, request));
  }

  @Operation(summary = "Mail a six-digit code")
  @PostMapping("/code")
  MailedCode mailCode(@PathVariable String token, HttpServletRequest request) {
    return new MailedCode(ceremony.mailCode(pass(token, request)).orElse(null));
  }

  @Operation(summary = "Trade the code for a signerToken")
  @PostMapping("/verify")
  SignerSession verifyCode(
      @PathVariable String token, @RequestBody Verification body, HttpServletRequest request) {
    return new SignerSession(
        ceremony
            .verify(pass(token, request), requireNonNullElse(body.code(), ""))
            .orElseThrow(() ->
                ApiException.invalid(
                    "code", "That is not the code in the newest mail. Check it, and try again.")));
  }

  @Operation(summary = "Download the document to be signed")
  @GetMapping("/document")
  void downloadFileToSign(
      @PathVariable String token, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Ceremony.File file = ceremony.view(pass(token, request));
    contents.send(file.owner(), file.document(), response);
  }

  @Operation(summary = "Agree to the disclosure")
  @PostMapping("/consent")
  SigningView giveConsent(
      @PathVariable String token,
      @RequestBody(required = false) @Nullable Consent body,
      HttpServletRequest request) {
    return ceremony.consent(pass(token, request), body == null ? null : body.version());
  }

  @Operation(summary = "Ask the sender for a paper copy")
  @PostMapping("/paper-copy")
  SigningView askForPaperCopy(@PathVariable String token, HttpServletRequest request) {
    return ceremony.askForPaper(pass(token, request));
  }

  @Operation(summary = "Fill in a field")
  @PostMapping("/fields/{key}")
  SigningView fillField(
      @PathVariable String token,
      @PathVariable String key,
      @RequestBody FieldValue body,
      HttpServletRequest request) {
    return ceremony.fill(pass(token, request), key, requireNonNullElse(body.value(), ""));
  }

  @Operation(summary = "Sign, or approve")
  @PostMapping("/complete")
  SigningView completeSigning(
      @PathVariable String token,
      @RequestBody(required = false) @Nullable Completion body,
      HttpServletRequest request) {
    return ceremony.complete(pass(token, request), zoneOf(body == null ? null : body.timeZone()));
  }

  @Operation(
      summary = "Decline, or withdraw consent",
      description = "Either ends the request for everyone.")
  @PostMapping("/decline")
  SigningView declineToSign(
      @PathVariable String token,
      @RequestBody(required = false) @Nullable Declining body,
      HttpServletRequest request) {
    return ceremony.decline(
        pass(token, request),
        body == null ? null : body.reason(),
        body != null && Boolean.TRUE.equals(body.withdrawsConsent()));
  }

  @Operation(summary = "Pass one's part on, where the sender allows it")
  @PostMapping("/delegate")
  SigningView delegateSigning(
      @PathVariable String token, @RequestBody Delegation body, HttpServletRequest request) {
    return ceremony.delegate(pass(token, request), body.name(), body.email(), body.reason());
  }

  private static Pass pass(String link, HttpServletRequest request) {
    return new Pass(
        link,
        requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "")
            .replaceFirst("(?i)^bearer +", "")
            .strip());
  }

  private static ZoneId zoneOf(@Nullable String name) {
    try {
      return name == null ? ZoneOffset.UTC : ZoneId.of(name);
    } catch (DateTimeException _) {
      throw ApiException.invalid(
          "timeZone",
          "timeZone must be a name such as America/Denver, or an offset such as +02:00.");
    }
  }
}
