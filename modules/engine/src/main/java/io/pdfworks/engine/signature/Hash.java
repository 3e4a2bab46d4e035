package io.pdfworks.engine.signature;

import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.read.InputFile;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.stream.Stream;

/** The hashes that signatures use, with the names of RSA and ECDSA over each. */
enum Hash {
  SHA_1("1.3.14.3.2.26", "1.2.840.113549.1.1.5", "1.2.840.10045.4.1"),
  SHA_256("2.16.840.1.101.3.4.2.1", "1.2.840.113549.1.1.11", "1.2.840.10045.4.3.2"),
  SHA_384("2.16.840.1.101.3.4.2.2", "1.2.840.113549.1.1.12", "1.2.840.10045.4.3.3"),
  SHA_512("2.16.840.1.101.3.4.2.3", "1.2.840.113549.1.1.13", "1.2.840.10045.4.3.4");

  private final String oids;

  Hash(String... oids) {
    this.oids = " " + String.join(" ", oids) + " ";
  }

  /** Takes the identifier of a hash, or of a kind of signature that names one. */
  static Optional<Hash> namedBy(Der algorithm) {
    String oid = " " + algorithm.at(0).oid() + " ";
    return Stream.of(values()).filter(hash -> hash.oids.contains(oid)).findFirst();
  }

  static Hash of(Der algorithm) {
    return namedBy(algorithm)
        .orElseThrow(() -> Doubt.unsupported("the algorithm " + algorithm.at(0).oid()));
  }

  static String hex(byte[] bytes) {
    StringBuilder hex = new StringBuilder();
    for (byte each : bytes) {
      hex.append(Character.forDigit((each >> 4) & 15, 16))
          .append(Character.forDigit(each & 15, 16));
    }
    return hex.toString();
  }

  String label() {
    return name().replace('_', '-');
  }

  MessageDigest start() {
    return Digests.named(label());
  }

  byte[] over(byte[] bytes) {
    return start().digest(bytes);
  }

  /** Takes the start and the length of each stretch. */
  byte[] over(InputFile file, long... stretches) {
    MessageDigest digest = start();
    byte[] chunk = new byte[1 << 18];
    for (int at = 0; at < stretches.length; at += 2) {
      for (long done = 0; done < stretches[at + 1]; done += chunk.length) {
        int count = (int) Math.min(chunk.length, stretches[at + 1] - done);
        file.read(stretches[at] + done, chunk, 0, count);
        digest.update(chunk, 0, count);
      }
    }
    return digest.digest();
  }
}
