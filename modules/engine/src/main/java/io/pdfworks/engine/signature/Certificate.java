package io.pdfworks.engine.signature;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.Optional;

/** An X.509 certificate. */
final class Certificate {
  private static final String COMMON_NAME = "2.5.4.3";
  private static final String ORGANIZATION = "2.5.4.10";
  private static final String KEY_IDENTIFIER = "2.5.29.14";
  private static final String BASIC_CONSTRAINTS = "2.5.29.19";
  private static final String PURPOSES = "2.5.29.37";
  private static final String TIME_STAMPING = "1.3.6.1.5.5.7.3.8";

  private final Der whole;
  private final Der serial;
  private final Der issuer;
  private final Der subject;
  private final Der key;
  private final String notBefore;
  private final String notAfter;

  Certificate(Der whole) {
    this.whole = whole;
    Der body = whole.at(0);
    int first = body.at(0).tag() == Der.TAGGED ? 1 : 0;
    serial = body.at(first);
    issuer = body.at(first + 2);
    notBefore = body.at(first + 3, 0).time();
    notAfter = body.at(first + 3, 1).time();
    subject = body.at(first + 4);
    key = body.at(first + 5);
  }

  /** Takes an issuer with a serial number, or a key's identifier. */
  boolean isNamedBy(Der identifier) {
    return identifier.tag() == Der.SEQUENCE
        ? issuer.isSameAs(identifier.at(0)) && serial.isSameAs(identifier.at(1))
        : extension(KEY_IDENTIFIER).filter(identifier::isSameAs).isPresent();
  }

  boolean isSelfIssued() {
    return issuer.isSameAs(subject);
  }

  boolean isValidAt(String time) {
    return notBefore.compareTo(time) <= 0 && time.compareTo(notAfter) <= 0;
  }

  boolean mayStampTime() {
    return extension(PURPOSES)
        .filter(all -> all.items().stream().anyMatch(one -> one.oid().equals(TIME_STAMPING)))
        .isPresent();
  }

  boolean isIssuedBy(Certificate authority) {
    try {
      if (!issuer.isSameAs(authority.subject) || !authority.isAuthority()) {
        return false;
      }
      Der algorithm = whole.at(1);
      Hash hash = isPss(algorithm) ? Rsa.hashOfPss(algorithm.at(1)) : Hash.of(algorithm);
      return authority.verifies(
          algorithm, hash, hash.over(whole.at(0).encoded()), whole.at(2).bits());
    } catch (Doubt _) {
      return false;
    }
  }

  boolean verifies(Der algorithm, Hash hash, byte[] digest, byte[] signature) {
    String kind = key.at(0, 0).oid();
    if (kind.equals("1.2.840.10045.2.1")) {
      return Curve.named(key.at(0, 1).oid()).verifies(key.at(1).bits(), digest, signature);
    }
    if (!kind.startsWith("1.2.840.113549.1.1.")) {
      throw Doubt.unsupported("a key of the kind " + kind);
    }
    Rsa rsa = new Rsa(Der.of(key.at(1).bits()));
    return isPss(algorithm)
        ? rsa.verifiesPss(algorithm.at(1), digest, signature)
        : rsa.verifiesPkcs1(hash, digest, signature);
  }

  String fingerprint() {
    return Hash.hex(Hash.SHA_256.over(whole.encoded()));
  }

  JsonObject toJson() {
    return Json.object()
        .add("name", nameIn(subject))
        .add("organization", part(subject, ORGANIZATION))
        .add("issuer", nameIn(issuer))
        .add("notBefore", notBefore)
        .add("notAfter", notAfter)
        .add("sha256", fingerprint());
  }

  private boolean isAuthority() {
    return extension(BASIC_CONSTRAINTS)
        .filter(all ->
            all.items().stream()
                .anyMatch(one -> one.tag() == Der.BOOLEAN && one.number().signum() > 0))
        .isPresent();
  }

  private Optional<Der> extension(String oid) {
    return whole
        .at(0)
        .tagged(3)
        .flatMap(all ->
            all.at(0).items().stream().filter(one -> one.at(0).oid().equals(oid)).findFirst())
        .map(one -> Der.of(one.at(-1).content()));
  }

  private static boolean isPss(Der algorithm) {
    return algorithm.at(0).oid().equals(Rsa.PSS);
  }

  private static String nameIn(Der name) {
    String common = part(name, COMMON_NAME);
    return common.isEmpty() ? part(name, ORGANIZATION) : common;
  }

  /** The last is the most specific. */
  private static String part(Der name, String oid) {
    String found = "";
    for (Der level : name.items()) {
      for (Der pair : level.items()) {
        found = pair.at(0).oid().equals(oid) ? pair.at(1).text() : found;
      }
    }
    return found;
  }
}
