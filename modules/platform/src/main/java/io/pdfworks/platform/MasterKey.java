package io.pdfworks.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.Aead;
import com.google.crypto.tink.KeysetHandle;
import com.google.crypto.tink.RegistryConfiguration;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The key that wraps every blob's key and seals the database's private columns. */
public final class MasterKey {
  private final Aead aead;
  private final String id;
  private final List<String> ids;

  MasterKey(KeysetHandle keyset) throws GeneralSecurityException {
    this.aead = keyset.getPrimitive(RegistryConfiguration.get(), Aead.class);
    this.id = idOf(keyset.getPrimary());
    this.ids = IntStream.range(0, keyset.size()).mapToObj(at -> idOf(keyset.getAt(at))).toList();
  }

  /** Of the one that seals. */
  public String id() {
    return id;
  }

  /** Of all that open. */
  public List<String> ids() {
    return ids;
  }

  /** What is sealed for one {@code purpose} opens for no other. */
  public byte[] seal(byte[] plaintext, String purpose) {
    try {
      return aead.encrypt(plaintext, purpose.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("The master key cannot encrypt", e);
    }
  }

  /** Opens what this server stored. */
  public byte[] open(byte[] sealed, String purpose) {
    return tryOpen(sealed, purpose)
        .orElseThrow(
            () -> new IllegalStateException("Sealed under another master key, or damaged"));
  }

  /** Opens what a caller sent, which may be forged. */
  public Optional<byte[]> tryOpen(byte[] sealed, String purpose) {
    try {
      return Optional.of(aead.decrypt(sealed, purpose.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      return Optional.empty();
    }
  }

  private static String idOf(KeysetHandle.Entry key) {
    return "file:" + Integer.toUnsignedString(key.getId());
  }
}
