package io.pdfworks.app.standins;

import io.pdfworks.platform.AwsSettings;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.nio2blob.FilesystemNio2BlobStore;

/** S3Proxy on loopback, with a usual bucket and one for the EU, each a folder. */
public final class Buckets implements AutoCloseable {
  public static final String USUAL = "files";
  public static final String EU = "eu-files";

  private final Path home;
  private S3Proxy server;
  private int port;

  public Buckets(Path home) throws Exception {
    this.home = home;
    Files.createDirectories(home.resolve(USUAL));
    Files.createDirectories(home.resolve(EU));
    start();
  }

  /** After {@link #close}, on the same port. */
  public void start() throws Exception {
    server =
        S3Proxy.builder()
            .blobStore(new FilesystemNio2BlobStore(home.toString()))
            .endpoint(URI.create("http://127.0.0.1:" + port))
            .awsAuthentication(AuthenticationType.AWS_V4, "id", "secret")
            .stopTimeout(0)
            .build();
    server.start();
    port = server.getPort();
  }

  public Map<String, String> variables() {
    String url = "http://127.0.0.1:" + port;
    return Map.of(
        AwsSettings.BUCKET,
        USUAL,
        "PDFWORKS_S3_URL",
        url,
        "PDFWORKS_AWS_REGION",
        "us-east-1",
        AwsSettings.EU_BUCKET,
        EU,
        "PDFWORKS_S3_EU_URL",
        url,
        "PDFWORKS_S3_EU_REGION",
        "eu-central-1",
        "PDFWORKS_AWS_ACCESS_KEY_ID",
        "id",
        "PDFWORKS_AWS_SECRET_ACCESS_KEY",
        "secret");
  }

  public List<String> blobsIn(String bucket) {
    String[] names = home.resolve(bucket).resolve("blobs").toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  @Override
  public void close() throws Exception {
    server.stop();
  }
}
