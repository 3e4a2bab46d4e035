package io.pdfworks.engine.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Digests;
import io.pdfworks.engine.cos.Text;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Decrypts the strings and streams of one file. It keeps nothing that it has decrypted. */
final class Decryptor {
  private static final int MOST_HASHED_KEY_BYTES = 16;
  private static final int FIRST_VERSION_WITH_CRYPT_FILTERS = 4;

  private enum Method {
    NONE,
    RC4,
    AES
  }

  private final COSDictionary encrypt;
  private final byte[] fileKey;
  private final Map<COSName, Method> cryptFilters = new HashMap<>();
  private final Method strings;
  private final Method streams;
  private final Method embeddedFiles;
  private final boolean coversMetadata;

  Decryptor(COSDictionary encrypt, byte[] key) {
    this.encrypt = encrypt;
    COSDictionary filters = Cos.child(encrypt, COSName.CF);
    for (COSName name : filters.keySet()) {
      String method = Text.of(Cos.child(filters, name).getItem(COSName.CFM));
      cryptFilters.put(
          name,
          method.startsWith("AES") ? Method.AES : method.equals("V2") ? Method.RC4 : Method.NONE);
    }
    boolean byFilter = encrypt.getInt(COSName.V) >= FIRST_VERSION_WITH_CRYPT_FILTERS;
    fileKey =
        byFilter && key.length < MOST_HASHED_KEY_BYTES
            ? Arrays.copyOf(key, MOST_HASHED_KEY_BYTES)
            : key;
    strings = byFilter ? method(cryptFilters, encrypt, COSName.STR_F, Method.NONE) : Method.RC4;
    streams = byFilter ? method(cryptFilters, encrypt, COSName.STM_F, Method.NONE) : Method.RC4;
    embeddedFiles = method(cryptFilters, encrypt, Cos.name("EFF"), streams);
    coversMetadata = !byFilter || encrypt.getBoolean(COSName.ENCRYPT_META_DATA, true);
  }

  Protection protection() {
    String algorithm = cryptFilters.containsValue(Method.AES) ? "AES" : "RC4";
    return new Protection(algorithm, fileKey.length * 8, encrypt.getInt(COSName.P));
  }

  UnaryOperator<byte[]> forStrings(int number, int generation) {
    return data -> decrypt(strings, StreamData.of(data, data.length), number, generation).readAll();
  }

  /** Null for a stream that is not encrypted. A /Crypt filter is taken off the stream's entries. */
  @Nullable UnaryOperator<StreamData> forStream(COSDictionary entries, int number, int generation) {
    Method method = methodFor(entries);
    return method == Method.NONE ? null : data -> decrypt(method, data, number, generation);
  }

  private Method methodFor(COSDictionary entries) {
    if (CryptFilter.isOn(entries)) {
      return method(cryptFilters, CryptFilter.takeOff(entries), COSName.NAME, Method.NONE);
    }
    if (Cos.is(entries, COSName.TYPE, COSName.XREF)
        || (!coversMetadata && Cos.is(entries, COSName.TYPE, COSName.METADATA))) {
      return Method.NONE;
    }
    return Cos.is(entries, COSName.TYPE, COSName.EMBEDDED_FILE) ? embeddedFiles : streams;
  }

  private static Method method(
      Map<COSName, Method> cryptFilters, COSDictionary owner, COSName key, Method absent) {
    COSName filter = owner.getCOSName(key);
    return filter == null ? absent : cryptFilters.getOrDefault(filter, Method.NONE);
  }

  private StreamData decrypt(Method method, StreamData data, int number, int generation) {
    return switch (method) {
      case NONE -> data;
      case RC4 -> Plaintext.ofRc4(data, objectKey(method, number, generation));
      case AES -> Plaintext.ofAes(data, objectKey(method, number, generation));
    };
  }

  private byte[] objectKey(Method method, int number, int generation) {
    if (fileKey.length == 32) {
      return fileKey;
    }
    MessageDigest md5 = Digests.md5();
    md5.update(fileKey);
    md5.update(
        new byte[] {
          (byte) number,
          (byte) (number >> 8),
          (byte) (number >> 16),
          (byte) generation,
          (byte) (generation >> 8)
        });
    if (method == Method.AES) {
      md5.update("sAlT".getBytes(ISO_8859_1));
    }
    return Arrays.copyOf(md5.digest(), Math.min(fileKey.length + 5, MOST_HASHED_KEY_BYTES));
  }
}
