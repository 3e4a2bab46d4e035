package io.pdfworks.engine.signature;

import io.pdfworks.engine.cos.Bytes;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;

/** Checks RSA signatures, as RFC 8017 has them. */
final class Rsa {
  static final String PSS = "1.2.840.113549.1.1.10";

  /** Beyond any key in use. They bound the time that a check takes. */
  private static final int LONGEST_MODULUS = 16_384;

  private static final int LONGEST_EXPONENT = 64;
  private static final int LEAST_PADDING = 8;

  private final BigInteger modulus;
  private final BigInteger exponent;

  Rsa(Der key) {
    modulus = key.at(0).number();
    exponent = key.at(1).number();
    if (modulus.bitLength() < 1000
        || modulus.bitLength() > LONGEST_MODULUS
        || exponent.bitLength() > LONGEST_EXPONENT) {
      throw Doubt.unsupported("an RSA key of an unusual size");
    }
  }

  /**
   * Builds the block that is expected, since parsing the one found is how forgeries get through.
   */
  boolean verifiesPkcs1(Hash hash, byte[] digest, byte[] signature) {
    String oid =
        hash == Hash.SHA_1 ? "06052b0e03021a" : "060960864801650304020" + (digest.length / 16 - 1);
    String found = Hash.hex(opened(signature, (modulus.bitLength() + 7) / 8));
    for (String parameters : List.of("0500", "")) {
      String info = value("30", value("30", oid + parameters) + value("04", Hash.hex(digest)));
      int padding = (found.length() - info.length()) / 2 - 3;
      if (padding >= LEAST_PADDING && found.equals("0001" + "ff".repeat(padding) + "00" + info)) {
        return true;
      }
    }
    return false;
  }

  boolean verifiesPss(Der parameters, byte[] digest, byte[] signature) {
    Hash maskHash = parameters.tagged(1).map(mask -> Hash.of(mask.at(0, 1))).orElse(Hash.SHA_1);
    int saltLength = parameters.tagged(2).map(salt -> salt.at(0).number().intValue()).orElse(20);
    int bits = modulus.bitLength() - 1;
    byte[] block = opened(signature, (bits + 7) / 8);
    int maskLength = block.length - digest.length - 1;
    if (saltLength < 0 || maskLength <= saltLength || block[block.length - 1] != (byte) 0xbc) {
      return false;
    }
    byte[] seed = Arrays.copyOfRange(block, maskLength, block.length - 1);
    Bytes mask = new Bytes(maskLength);
    for (int counter = 0; mask.size() < maskLength; counter++) {
      byte[] input = Arrays.copyOf(seed, seed.length + 4);
      input[input.length - 1] = (byte) counter;
      mask.write(maskHash.over(input));
    }
    for (int at = 0; at < maskLength; at++) {
      block[at] ^= mask.array()[at];
    }
    block[0] &= (byte) (0xff >> (8 * block.length - bits));
    MessageDigest salted = hashOfPss(parameters).start();
    salted.update(new byte[8]);
    salted.update(digest);
    salted.update(block, maskLength - saltLength, saltLength);
    return new BigInteger(1, Arrays.copyOf(block, maskLength - saltLength)).equals(BigInteger.ONE)
        && Arrays.equals(salted.digest(), seed);
  }

  static Hash hashOfPss(Der parameters) {
    return parameters.tagged(0).map(hash -> Hash.of(hash.at(0))).orElse(Hash.SHA_1);
  }

  /** All zeros where the signature is out of range. */
  private byte[] opened(byte[] signature, int length) {
    byte[] block = new byte[length];
    BigInteger given = new BigInteger(1, signature);
    BigInteger number =
        given.compareTo(modulus) < 0 ? given.modPow(exponent, modulus) : BigInteger.ZERO;
    if (number.bitLength() <= 8 * length) {
      byte[] bytes = number.toByteArray();
      int count = Math.min(length, bytes.length);
      System.arraycopy(bytes, bytes.length - count, block, length - count, count);
    }
    return block;
  }

  private static String value(String tag, String content) {
    return tag + Hash.hex(new byte[] {(byte) (content.length() / 2)}) + content;
  }
}
