package shim.java.security;

import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.MD5Digest;
import org.bouncycastle.crypto.digests.SHA1Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;

/** The hashes of PDF's encryption and signatures, over BouncyCastle's lightweight API. */
public final class MessageDigest {
  private final Digest digest;

  private MessageDigest(Digest digest) {
    this.digest = digest;
  }

  public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
    return new MessageDigest(
        switch (algorithm) {
          case "MD5" -> new MD5Digest();
          case "SHA-1" -> new SHA1Digest();
          case "SHA-256" -> new SHA256Digest();
          case "SHA-384" -> new SHA384Digest();
          case "SHA-512" -> new SHA512Digest();
          default -> throw new NoSuchAlgorithmException(algorithm);
        });
  }

  public static boolean isEqual(byte[] one, byte[] other) {
    return Arrays.equals(one, other);
  }

  public void update(byte input) {
    digest.update(input);
  }

  public void update(byte[] input) {
    update(input, 0, input.length);
  }

  public void update(byte[] input, int offset, int count) {
    digest.update(input, offset, count);
  }

  public byte[] digest(byte[] input) {
    update(input);
    return digest();
  }

  public byte[] digest() {
    byte[] hash = new byte[digest.getDigestSize()];
    digest.doFinal(hash, 0);
    return hash;
  }
}
