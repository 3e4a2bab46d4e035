package shim.javax.crypto;

import java.security.NoSuchAlgorithmException;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.RC4Engine;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.CBCModeCipher;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;
import shim.java.security.Key;
import shim.java.security.spec.AlgorithmParameterSpec;
import shim.javax.crypto.spec.IvParameterSpec;

/** The two ciphers of PDF's encryption, over BouncyCastle's lightweight API. */
public final class Cipher {
  private static final int ENCRYPT_MODE = 1;

  private final RC4Engine rc4 = new RC4Engine();
  private final CBCModeCipher aes = CBCBlockCipher.newInstance(AESEngine.newInstance());
  private final boolean isAes;

  private Cipher(boolean isAes) {
    this.isAes = isAes;
  }

  public static Cipher getInstance(String transformation) throws NoSuchAlgorithmException {
    return switch (transformation) {
      case "AES/CBC/NoPadding" -> new Cipher(true);
      case "RC4" -> new Cipher(false);
      default -> throw new NoSuchAlgorithmException(transformation);
    };
  }

  public static int getMaxAllowedKeyLength(String transformation) {
    return Integer.MAX_VALUE;
  }

  public void init(int mode, Key key) {
    rc4.init(mode == ENCRYPT_MODE, new KeyParameter(key.getEncoded()));
  }

  public void init(int mode, Key key, AlgorithmParameterSpec iv) {
    aes.init(
        mode == ENCRYPT_MODE,
        new ParametersWithIV(new KeyParameter(key.getEncoded()), ((IvParameterSpec) iv).getIV()));
  }

  public byte[] doFinal(byte[] input) {
    return doFinal(input, 0, input.length);
  }

  public byte[] doFinal(byte[] input, int offset, int count) {
    byte[] output = new byte[count];
    update(input, offset, count, output, 0);
    return output;
  }

  /** Unlike the JDK's, it takes only whole blocks of AES. */
  public int update(byte[] input, int offset, int count, byte[] output, int outputOffset) {
    if (!isAes) {
      return rc4.processBytes(input, offset, count, output, outputOffset);
    }
    for (int done = 0; done < count; done += aes.getBlockSize()) {
      aes.processBlock(input, offset + done, output, outputOffset + done);
    }
    return count;
  }
}
