package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.cos.Bytes;

/** A font table in the making. */
final class Words {
  private final Bytes bytes = new Bytes(64);

  /** Sixteen bits each. */
  Words add(int... words) {
    for (int word : words) {
      set(bytes.reserve(2), word);
    }
    return this;
  }

  Words add(byte[] data) {
    bytes.write(data);
    return this;
  }

  Words addLong(int number) {
    return add(number >> 16, number);
  }

  Words set(int at, int word) {
    bytes.array()[at] = (byte) (word >> 8);
    bytes.array()[at + 1] = (byte) word;
    return this;
  }

  int size() {
    return bytes.size();
  }

  byte[] toArray() {
    return bytes.toArray();
  }
}
