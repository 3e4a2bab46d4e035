package io.pdfworks.esign.signing;

import io.pdfworks.platform.Secrets;
import java.util.List;

/**
 * What a signer agrees to. Whoever changes a word must raise the version: the trail records both.
 */
public record Disclosure(String version, List<String> paragraphs) {
  static final Disclosure CURRENT =
      new Disclosure(
          "1",
          List.of(
              "The sender would like to give you this document, and to take your signature, electronically instead of on paper. Your agreement covers this request only. Your electronic signature has the same effect as one in ink.",
              "You may have it on paper instead, at no charge. Choose “Ask for a paper copy” before you finish, or write to the sender at any time afterwards.",
              "You may withdraw your agreement until you finish, at no charge, with “Withdraw consent”. That ends this request, and you and the sender can go on by other means.",
              "You need a current web browser, an email account, and a program that shows PDF files and lets you save or print them. If you can read the document on this page, you have them. If your address changes, tell the sender.",
              "Your name, email address, IP address and browser, and the time of each step, are recorded. They are shown to everyone who gets the finished file, and are kept for seven years. You will be mailed that file: keep a copy, since this server destroys its own after 30 days."));

  String sha256() {
    return Secrets.hash(String.join("\n", paragraphs));
  }
}
