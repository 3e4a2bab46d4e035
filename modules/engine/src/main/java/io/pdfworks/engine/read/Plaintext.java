package io.pdfworks.engine.read;

import static io.pdfworks.engine.encrypt.RunningCipher.BLOCK_BYTES;

import io.pdfworks.engine.encrypt.RunningCipher;

/** Decrypts data as it is read. */
final class Plaintext {
  private Plaintext() {}

  static StreamData ofRc4(StreamData stored, byte[] key) {
    RunningCipher rc4 = RunningCipher.rc4(key);
    return new StreamData(
        stored.length(),
        (position, into, offset, count) -> {
          stored.reader().read(position, into, offset, count);
          rc4.apply(into, offset, count);
        });
  }

  /** The first block is the initialization vector. Data too short for one was never encrypted. */
  static StreamData ofAes(StreamData stored, byte[] key) {
    long padded = (stored.length() / BLOCK_BYTES - 1) * BLOCK_BYTES;
    if (padded <= 0) {
      return padded == 0 ? new StreamData(0, stored.reader()) : stored;
    }
    RunningCipher aes = RunningCipher.aesDecrypting(key);
    byte[] end = aes.apply(stored.read(padded - BLOCK_BYTES, 2 * BLOCK_BYTES));
    int padding = end[end.length - 1];
    aes.apply(stored.read(0, BLOCK_BYTES));
    return new StreamData(
        // Viewers show data whose padding is wrong.
        padding >= 1 && padding <= BLOCK_BYTES ? padded - padding : padded,
        (position, into, offset, count) -> {
          int whole = count - count % BLOCK_BYTES;
          stored.reader().read(BLOCK_BYTES + position, into, offset, whole);
          aes.apply(into, offset, whole);
          System.arraycopy(end, BLOCK_BYTES, into, offset + whole, count - whole);
        });
  }
}
