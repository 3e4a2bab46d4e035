package io.pdfworks.engine.encrypt;

import static io.pdfworks.engine.encrypt.RunningCipher.BLOCK_BYTES;

import io.pdfworks.engine.cos.Bytes;

/**
 * Encrypts a file's strings and streams, one after another, in the buffer that they go out from.
 */
public final class Encryptor {
  private final RunningCipher aes;

  Encryptor(byte[] key) {
    aes = RunningCipher.aesEncrypting(key);
  }

  /** With the initialization vector and the padding. */
  public static long lengthOf(long plainLength) {
    return (plainLength / BLOCK_BYTES + 2) * BLOCK_BYTES;
  }

  public byte[] encrypt(byte[] plain) {
    Bytes out = new Bytes((int) lengthOf(plain.length));
    begin(out);
    out.write(plain);
    finish(out, BLOCK_BYTES);
    return out.array();
  }

  /**
   * Writes a random initialization vector. It is a random block run through the cipher, which
   * chains what follows to it and so spares setting up the key again.
   */
  public void begin(Bytes out) {
    out.write(aes.apply(Randomness.bytes(BLOCK_BYTES)));
  }

  /** Encrypts the end of the buffer, which must be whole blocks. */
  public void goOn(Bytes out, int from) {
    aes.apply(out.array(), from, out.size() - from);
  }

  /** Pads the end of the buffer and encrypts it. */
  public void finish(Bytes out, int from) {
    int padding = BLOCK_BYTES - (out.size() - from) % BLOCK_BYTES;
    for (int done = 0; done < padding; done++) {
      out.write(padding);
    }
    goOn(out, from);
  }
}
