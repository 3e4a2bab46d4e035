package io.pdfworks.engine.signature;

import io.pdfworks.engine.options.Options;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * The certificates that the user vouches for. None is built in, and no list of revoked ones is
 * asked.
 */
public final class Trust {
  static final String TRUSTED = "trusted";
  public static final Trust NOBODY = new Trust(List.of());

  private static final String BEGIN = "-----BEGIN CERTIFICATE-----";

  private final List<Certificate> anchors;

  private Trust(List<Certificate> anchors) {
    this.anchors = anchors;
  }

  public static Trust fromPem(String pem, String param) {
    List<Certificate> anchors = new ArrayList<>();
    try {
      for (int at = pem.indexOf(BEGIN); at >= 0; at = pem.indexOf(BEGIN, at + 1)) {
        int start = at + BEGIN.length();
        String base64 = pem.substring(start, Math.max(start, pem.indexOf('-', start)));
        anchors.add(
            new Certificate(Der.of(Base64.getDecoder().decode(base64.replaceAll("\\s", "")))));
      }
    } catch (Doubt | IllegalArgumentException _) {
      anchors.clear();
    }
    if (anchors.isEmpty() && !pem.isBlank()) {
      throw Options.invalid(
          param, "must be whole certificates as PEM text, each from “" + BEGIN + "” on.");
    }
    return new Trust(anchors);
  }

  /** Climbs from the signer through the issuers that the signature brought, up to one of ours. */
  String in(SignedData signature, String time) {
    List<Certificate> unused = new ArrayList<>(anchors);
    unused.addAll(signature.certificates());
    Certificate link = signature.signer();
    boolean isCurrent = true;
    while (link != null) {
      isCurrent &= link.isValidAt(time);
      String fingerprint = link.fingerprint();
      if (anchors.stream().anyMatch(anchor -> anchor.fingerprint().equals(fingerprint))) {
        return isCurrent ? TRUSTED : "expired";
      }
      unused.remove(link);
      link = unused.stream().filter(link::isIssuedBy).findFirst().orElse(null);
    }
    if (!signature.signer().isValidAt(time)) {
      return "expired";
    }
    return signature.signer().isSelfIssued() ? "self-signed" : "unknown-issuer";
  }
}
