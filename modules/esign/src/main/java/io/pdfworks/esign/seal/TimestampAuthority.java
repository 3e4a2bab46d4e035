package io.pdfworks.esign.seal;

import io.pdfworks.platform.Secrets;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.bouncycastle.tsp.TSPAlgorithms;
import org.bouncycastle.tsp.TSPException;
import org.bouncycastle.tsp.TimeStampRequest;
import org.bouncycastle.tsp.TimeStampRequestGenerator;
import org.bouncycastle.tsp.TimeStampResponse;
import org.bouncycastle.tsp.TimeStampToken;

/** Asks for an RFC 3161 time stamp. The authority sees only a hash of the signature. */
record TimestampAuthority(URI url) {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(15);
  private static final int LARGEST_ANSWER = 24 << 10;

  TimeStampToken stamp(byte[] signature) throws IOException {
    var generator = new TimeStampRequestGenerator();
    generator.setCertReq(true);
    TimeStampRequest request =
        generator.generate(
            TSPAlgorithms.SHA256,
            Secrets.sha256().digest(signature),
            new BigInteger(1, Secrets.randomBytes(12)));
    try {
      var answer = new TimeStampResponse(post(request.getEncoded()));
      answer.validate(request);
      if (answer.getTimeStampToken() == null) {
        throw new IOException(
            "The time-stamp authority refused, with status " + answer.getStatus());
      }
      return answer.getTimeStampToken();
    } catch (TSPException e) {
      throw new IOException("The time-stamp authority's answer does not fit the question", e);
    }
  }

  private byte[] post(byte[] query) throws IOException {
    HttpClient client = HttpClient.newHttpClient();
    try {
      var request =
          HttpRequest.newBuilder(url)
              .version(HttpClient.Version.HTTP_1_1)
              .header("Content-Type", "application/timestamp-query")
              .POST(HttpRequest.BodyPublishers.ofByteArray(query))
              .build();
      return client
          .sendAsync(
              request,
              HttpResponse.BodyHandlers.limiting(
                  HttpResponse.BodyHandlers.ofByteArray(), LARGEST_ANSWER))
          .get(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)
          .body();
    } catch (ExecutionException | TimeoutException e) {
      throw new IOException("The time-stamp authority did not answer", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted", e);
    } finally {
      client.shutdownNow();
    }
  }
}
