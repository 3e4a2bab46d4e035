package io.pdfworks.engine.encrypt;

import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Works in place, and each call goes on from where the last one ended. AES takes whole blocks. */
public final class RunningCipher {
  public static final int BLOCK_BYTES = 16;

  private final Cipher cipher;

  private RunningCipher(String algorithm, int mode, byte[] key, byte @Nullable [] iv) {
    try {
      SecretKeySpec secret = new SecretKeySpec(key, algorithm);
      if (iv == null) {
        cipher = Cipher.getInstance(algorithm);
        cipher.init(mode, secret);
      } else {
        cipher = Cipher.getInstance(algorithm + "/CBC/NoPadding");
        cipher.init(mode, secret, new IvParameterSpec(iv));
      }
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("The platform lacks a cipher that PDF needs", e);
    }
  }

  public static RunningCipher rc4(byte[] key) {
    return new RunningCipher("RC4", Cipher.DECRYPT_MODE, key, null);
  }

  /** In CBC mode, a block comes out right once the block before it has gone in. */
  public static RunningCipher aesDecrypting(byte[] key) {
    return new RunningCipher("AES", Cipher.DECRYPT_MODE, key, new byte[BLOCK_BYTES]);
  }

  static RunningCipher aesEncrypting(byte[] key) {
    return aesEncrypting(key, new byte[BLOCK_BYTES]);
  }

  static RunningCipher aesEncrypting(byte[] key, byte[] iv) {
    return new RunningCipher("AES", Cipher.ENCRYPT_MODE, key, iv);
  }

  public byte[] apply(byte[] data) {
    apply(data, 0, data.length);
    return data;
  }

  public void apply(byte[] data, int offset, int count) {
    try {
      cipher.update(data, offset, count, data, offset);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("A cipher gave more than it was given", e);
    }
  }
}
