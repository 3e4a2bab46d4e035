package io.pdfworks.converters.tagging;

import io.pdfworks.engine.facilities.Tagger;
import io.pdfworks.platform.Conversion;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** An OpenAI-compatible endpoint. Nothing that it says is shown or logged but its status. */
final class Model implements AutoCloseable {
  private static final String ROUTE = "/chat/completions";
  private static final long MOST_ANSWER_BYTES = 1 << 20;
  private static final int TRIES = 3;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Set<Integer> PASSING = Set.of(429, 500, 502, 503, 504);

  /** The endpoint gave no answer to judge. The message goes on from "The model gave no tags:". */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String why) {
      super(why, null, false, false);
    }
  }

  private final Conversion.Model settings;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  Model(Conversion.Model settings) {
    this.settings = settings;
  }

  Tagger.Choice ask(Question question, String text) throws Failure, InterruptedException {
    String base = settings.url().toString().replaceFirst("/+$", "");
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(base.endsWith(ROUTE) ? base : base + ROUTE))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(question.about(text, settings.name())));
    if (settings.key() != null) {
      request.header("Authorization", "Bearer " + settings.key());
    }
    for (int attempt = 1; ; attempt++) {
      HttpResponse<byte[]> answer = send(request.build());
      if (answer.statusCode() == 200) {
        return question.judge(answer.body());
      }
      if (attempt == TRIES || !PASSING.contains(answer.statusCode())) {
        throw new Failure("it answered with status " + answer.statusCode());
      }
      Thread.sleep(FIRST_PAUSE.multipliedBy((long) attempt * attempt));
    }
  }

  /** The limit is on the whole answer, since a request's own ends with the headers. */
  private HttpResponse<byte[]> send(HttpRequest request) throws Failure, InterruptedException {
    Future<HttpResponse<byte[]>> answer =
        client.sendAsync(
            request,
            HttpResponse.BodyHandlers.limiting(
                HttpResponse.BodyHandlers.ofByteArray(), MOST_ANSWER_BYTES));
    try {
      return answer.get(settings.timeLimit().toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      throw new Failure("it did not answer in time");
    } catch (ExecutionException _) {
      throw new Failure("it could not be reached, or broke off its answer");
    } finally {
      answer.cancel(true);
    }
  }

  @Override
  public void close() {
    client.shutdownNow();
  }
}
