package io.pdfworks.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.InsecureSecretKeyAccess;
import com.google.crypto.tink.KeysetHandle;
import com.google.crypto.tink.RegistryConfiguration;
import com.google.crypto.tink.TinkJsonProtoKeysetFormat;
import com.google.crypto.tink.aead.AeadConfig;
import com.google.crypto.tink.aead.PredefinedAeadParameters;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;

/**
 * The master key's file: a Tink keyset, wrapped by KMS if that is set. All its keys open, and one
 * seals.
 */
public final class KeyFile {
  private static final byte[] PURPOSE = "pdfworks master key".getBytes(UTF_8);

  private final Path file;
  private final @Nullable AwsSettings kms;

  public KeyFile(Settings settings) {
    this.file = settings.masterKeyFile();
    this.kms = settings.kms();
  }

  /** It is made first if it does not exist. */
  public MasterKey open() throws IOException, GeneralSecurityException {
    if (Files.notExists(file)) {
      create();
    }
    if (kms != null && !isWrapped()) {
      throw new SettingException(
          AwsSettings.KMS_KEY,
          "is set, but " + file + " is not wrapped yet. Run the command: master-key wrap");
    }
    return new MasterKey(read());
  }

  public void create() throws IOException, GeneralSecurityException {
    if (Files.exists(file)) {
      throw new FileAlreadyExistsException(file.toString());
    }
    AeadConfig.register();
    write(KeysetHandle.newBuilder().addEntry(newKey().makePrimary()).build());
  }

  /** The new key does not seal yet, so that every node can learn it first. */
  public void addKey() throws IOException, GeneralSecurityException {
    write(KeysetHandle.newBuilder(read()).addEntry(newKey()).build());
  }

  public void promoteNewest() throws IOException, GeneralSecurityException {
    KeysetHandle.Builder keys = KeysetHandle.newBuilder(read());
    keys.getAt(keys.size() - 1).makePrimary();
    write(keys.build());
  }

  /** Under the KMS key that is set now. */
  public void wrap() throws IOException, GeneralSecurityException {
    if (kms == null) {
      throw new SettingException(AwsSettings.KMS_KEY, "must be set to wrap the master key.");
    }
    write(read());
  }

  /** Derives a key for each message, so there is no limit to how many one key may seal. */
  private static KeysetHandle.Builder.Entry newKey() {
    return KeysetHandle.generateEntryFromParameters(
            PredefinedAeadParameters.XAES_256_GCM_192_BIT_NONCE)
        .withRandomId();
  }

  private boolean isWrapped() throws IOException {
    return Files.readString(file).contains("\"encryptedKeyset\"");
  }

  private KeysetHandle read() throws IOException, GeneralSecurityException {
    AeadConfig.register();
    if (!isWrapped()) {
      return TinkJsonProtoKeysetFormat.parseKeyset(
          Files.readString(file), RegistryConfiguration.get(), InsecureSecretKeyAccess.get());
    }
    if (kms == null) {
      throw new SettingException(
          AwsSettings.KMS_KEY, "must be set, since " + file + " is wrapped by KMS.");
    }
    return TinkJsonProtoKeysetFormat.parseEncryptedKeyset(
        Files.readString(file), new KmsKey(kms), PURPOSE, RegistryConfiguration.get());
  }

  private void write(KeysetHandle keys) throws IOException, GeneralSecurityException {
    PrivateFiles.write(
        file,
        kms == null
            ? TinkJsonProtoKeysetFormat.serializeKeyset(
                keys, RegistryConfiguration.get(), InsecureSecretKeyAccess.get())
            : wrapped(keys, new KmsKey(kms)));
  }

  /** It is read back, so that a KMS key which may not decrypt fails before the file changes. */
  private static String wrapped(KeysetHandle keys, KmsKey key) throws GeneralSecurityException {
    String text =
        TinkJsonProtoKeysetFormat.serializeEncryptedKeyset(
            keys, key, PURPOSE, RegistryConfiguration.get());
    var _ =
        TinkJsonProtoKeysetFormat.parseEncryptedKeyset(
            text, key, PURPOSE, RegistryConfiguration.get());
    return text;
  }
}
