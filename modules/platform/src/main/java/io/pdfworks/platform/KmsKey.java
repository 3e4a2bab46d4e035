package io.pdfworks.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.Aead;
import java.util.Map;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.kms.KmsClient;

/** A key that stays in AWS KMS. It is asked only when the master key's file is read or written. */
record KmsKey(AwsSettings settings) implements Aead {
  @Override
  public byte[] encrypt(byte[] plaintext, byte[] purpose) {
    return ask(kms ->
        kms.encrypt(request ->
                request
                    .keyId(settings.name())
                    .encryptionContext(context(purpose))
                    .plaintext(SdkBytes.fromByteArray(plaintext)))
            .ciphertextBlob());
  }

  /** It names no key, so that what another one wrapped can be moved to this one. */
  @Override
  public byte[] decrypt(byte[] ciphertext, byte[] purpose) {
    return ask(kms ->
        kms.decrypt(request ->
                request
                    .encryptionContext(context(purpose))
                    .ciphertextBlob(SdkBytes.fromByteArray(ciphertext)))
            .plaintext());
  }

  private byte[] ask(Function<KmsClient, SdkBytes> question) {
    try (KmsClient kms = settings.configure(KmsClient.builder()).build()) {
      return question.apply(kms).asByteArray();
    } catch (SdkException e) {
      throw new SettingException(AwsSettings.KMS_KEY, "cannot be used: " + e.getMessage());
    }
  }

  private static Map<String, String> context(byte[] purpose) {
    return Map.of("purpose", new String(purpose, UTF_8));
  }
}
