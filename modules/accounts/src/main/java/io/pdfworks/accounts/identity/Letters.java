package io.pdfworks.accounts.identity;

import io.pdfworks.platform.Letter;

/** The mail about an account. None to an unproved address holds words that a stranger chose. */
final class Letters {
  private static final String NOT_YOU = "If that was not you, reset your password at once.";
  private static final String IGNORE = "If you did not ask for this, ignore this mail.";

  private Letters() {}

  static Letter verification(String to, String token) {
    return Letter.of(
            to,
            "Verify your address",
            "Confirm that this address belongs to your PDFWorks account. The link works once, for 24 hours.",
            IGNORE)
        .linkingTo("Verify the address", "/verify#token=" + token);
  }

  static Letter addressTaken(String to) {
    return Letter.of(
            to,
            "You already have an account",
            "Someone tried to use this address for another PDFWorks account. It stays with the one that you have.",
            "If that was you, sign in to that account, or reset its password. Otherwise ignore this mail.")
        .linkingTo("Sign in", "/sign-in");
  }

  static Letter reset(String to, String token) {
    return Letter.of(
            to,
            "Reset your password",
            "Choose a new password for your PDFWorks account. The link works once, for an hour.",
            IGNORE)
        .admittingBy("Choose a password", "/reset#token=" + token);
  }

  static Letter noAccount(String to) {
    return Letter.of(
        to,
        "There is no account to reset",
        "Someone asked to reset a PDFWorks password, but no account has this address.",
        IGNORE);
  }

  static Letter passwordChanged(Account account) {
    return notice(
        account,
        "Your password was changed",
        "Your password was changed, and your other devices were signed out.");
  }

  static Letter addressChanged(Account account, String email) {
    return Letter.of(
        account.email(),
        "Your address was changed",
        "Your PDFWorks account now has the address " + email + ".",
        "If that was not you, tell this server's operator at once.");
  }

  static Letter secondFactor(Account account, boolean isOn) {
    String state = isOn ? "on" : "off";
    return notice(
        account,
        "Two-step sign-in is " + state,
        "Two-step sign-in was turned " + state + " for your account.");
  }

  private static Letter notice(Account account, String subject, String news) {
    return Letter.of(account.email(), subject, "Hello " + account.name() + ",", news, NOT_YOU)
        .linkingTo("Review your account", "/account");
  }
}
