package io.pdfworks.engine.signature;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A CMS signature (RFC 5652) with its one signer. A time-stamp token is one too. */
final class SignedData {
  private static final String MESSAGE_DIGEST = "1.2.840.113549.1.9.4";
  private static final String TIMESTAMP = "1.2.840.113549.1.9.16.2.14";
  private static final int MOST_CERTIFICATES = 32;

  private final Der body;
  private final Der signerInfo;
  private final List<Certificate> certificates;

  SignedData(Der contentInfo) {
    body = contentInfo.at(1, 0);
    signerInfo = body.at(-1, 0);
    certificates =
        body.tagged(0).map(Der::items).orElse(List.of()).stream()
            .filter(item -> item.tag() == Der.SEQUENCE)
            .limit(MOST_CERTIFICATES)
            .map(Certificate::new)
            .toList();
  }

  List<Certificate> certificates() {
    return certificates;
  }

  Certificate signer() {
    return certificates.stream()
        .filter(one -> one.isNamedBy(signerInfo.at(1)))
        .findFirst()
        .orElseThrow(() -> Doubt.unsupported("a certificate that the file does not hold"));
  }

  Hash hash() {
    return Hash.of(signerInfo.at(2));
  }

  /** What it holds itself, where it is not detached. */
  byte[] content() {
    return body.at(2, 1, 0).content();
  }

  /** Throws unless it signs whatever has this digest. */
  void requireOver(byte[] digest) {
    byte[] signed = digest;
    Der attributes = signerInfo.tagged(0).orElse(null);
    if (attributes != null) {
      requireSame(
          digest, valueOf(attributes, MESSAGE_DIGEST).map(Der::content).orElse(new byte[0]));
      byte[] asSet = attributes.encoded();
      asSet[0] = Der.SET;
      signed = hash().over(asSet);
    }
    if (!signer().verifies(signerInfo.at(afterAttributes()), hash(), signed, value())) {
      throw Doubt.broken("The signature was not made over these bytes with its certificate’s key.");
    }
  }

  /** Throws unless it is a time-stamp token for what gives these digests. */
  void requireStampOver(Function<Hash, byte[]> digests) {
    Der imprint = Der.of(content()).at(2);
    requireSame(digests.apply(Hash.of(imprint.at(0))), imprint.at(1).content());
    requireOver(hash().over(content()));
  }

  /** Of a time-stamp token. */
  String stampedTime() {
    return Der.of(content()).at(4).time();
  }

  byte[] value() {
    return signerInfo.at(afterAttributes() + 1).content();
  }

  Optional<SignedData> timestamp() {
    return signerInfo
        .tagged(1)
        .flatMap(unsigned -> valueOf(unsigned, TIMESTAMP))
        .map(SignedData::new);
  }

  static void requireSame(byte[] digest, byte[] signed) {
    if (!Arrays.equals(digest, signed)) {
      throw Doubt.broken("The signed bytes have been changed.");
    }
  }

  private int afterAttributes() {
    return signerInfo.tagged(0).isPresent() ? 4 : 3;
  }

  private static Optional<Der> valueOf(Der attributes, String oid) {
    return attributes.items().stream()
        .filter(one -> one.at(0).oid().equals(oid))
        .map(one -> one.at(1, 0))
        .findFirst();
  }
}
