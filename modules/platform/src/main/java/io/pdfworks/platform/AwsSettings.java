package io.pdfworks.platform;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.regions.Region;

/**
 * One thing at AWS, or at a service that speaks as AWS does.
 *
 * @param name of the bucket or the key
 * @param url null for AWS itself
 * @param credentials null for those that the SDK finds, such as a role's
 */
public record AwsSettings(
    String name, @Nullable URI url, String region, @Nullable AwsBasicCredentials credentials) {
  public static final String BUCKET = "PDFWORKS_S3_BUCKET";
  public static final String EU_BUCKET = "PDFWORKS_S3_EU_BUCKET";
  public static final String KMS_KEY = "PDFWORKS_KMS_KEY";

  static final String REGION = "PDFWORKS_AWS_REGION";
  private static final String KEY_ID = "PDFWORKS_AWS_ACCESS_KEY_ID";
  private static final String SECRET = "PDFWORKS_AWS_SECRET_ACCESS_KEY";

  static @Nullable AwsSettings from(
      Variables env, String nameSetting, String urlSetting, String regionSetting) {
    String name = env.read(nameSetting, "a name", text -> text).orElse(null);
    URI url =
        env.read(
                urlSetting,
                "a URL such as https://storage.example.com",
                text -> Variables.url(text, "http", "https"))
            .orElse(null);
    String region = env.read(regionSetting, "a region", text -> text).orElse(null);
    String keyId = env.read(KEY_ID, "a key's id", text -> text).orElse(null);
    String secret = env.read(SECRET, "a secret", text -> text).orElse(null);
    if (name == null) {
      if (url != null) {
        throw new SettingException(nameSetting, "must be set with " + urlSetting + ".");
      }
      return null;
    }
    if (region == null) {
      throw new SettingException(
          regionSetting, "must be set with " + nameSetting + ", to a region such as eu-central-1.");
    }
    if ((keyId == null) != (secret == null)) {
      throw new SettingException(KEY_ID, "and " + SECRET + " must be set together.");
    }
    return new AwsSettings(
        name,
        url,
        region,
        keyId == null || secret == null ? null : AwsBasicCredentials.create(keyId, secret));
  }

  public <B extends AwsClientBuilder<B, ?>> B configure(B client) {
    client.region(Region.of(region));
    if (url != null) {
      client.endpointOverride(url);
    }
    if (credentials != null) {
      client.credentialsProvider(StaticCredentialsProvider.create(credentials));
    }
    return client;
  }

  @Override
  public String toString() {
    return "AwsSettings[" + name + "]";
  }
}
