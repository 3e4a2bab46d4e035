package io.pdfworks.converters.tagging;

import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.facilities.Tagger;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.platform.Conversion;
import io.pdfworks.platform.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks the operator's model about a few texts at a time. This runs outside any sandbox. */
@Component
public final class ModelTagger implements Tagger {
  private static final int AT_ONCE = 4;

  /** After so many in a row, a model is taken to be down and the rest is not sent. */
  private static final int MOST_FAILURES = 2 * AT_ONCE;

  private static final long CANCEL_POLL_MILLIS = 100;

  private final Conversion.@Nullable Model settings;

  public ModelTagger(Settings settings) {
    this.settings = settings.conversion().tagger();
  }

  @Override
  public String name() {
    return "tagger";
  }

  @Override
  public Map<String, Object> facts() {
    return settings == null
        ? Map.of("by", "keywords")
        : Map.of("by", "model", "host", settings.url().getHost(), "model", settings.name());
  }

  @Override
  public boolean hasModel() {
    return settings != null;
  }

  @Override
  public List<Choice> choose(List<String> texts, List<String> tags, int most, Monitor monitor) {
    Question question = new Question(tags, most);
    AtomicInteger failures = new AtomicInteger();
    ExecutorService askers = Executors.newFixedThreadPool(AT_ONCE, Thread.ofVirtual().factory());
    try (Model model = new Model(Objects.requireNonNull(settings))) {
      List<Future<Choice>> asked =
          texts.stream()
              .map(text -> askers.submit(() -> ask(model, question, text, failures)))
              .toList();
      List<Choice> choices = new ArrayList<>();
      for (Future<Choice> answer : asked) {
        choices.add(await(answer, monitor));
        monitor.progress(100 * choices.size() / texts.size(), "tagging");
      }
      return choices;
    } finally {
      askers.shutdownNow();
    }
  }

  private static Choice ask(Model model, Question question, String text, AtomicInteger failures)
      throws InterruptedException {
    if (failures.get() >= MOST_FAILURES) {
      return Choice.failed(
          "it was not asked again after failing " + MOST_FAILURES + " times in a row");
    }
    try {
      Choice choice = model.ask(question, text);
      failures.set(0);
      return choice;
    } catch (Model.Failure failure) {
      failures.incrementAndGet();
      return Choice.failed(String.valueOf(failure.getMessage()));
    }
  }

  private static Choice await(Future<Choice> answer, Monitor monitor) {
    while (!monitor.isCanceled()) {
      try {
        return answer.get(CANCEL_POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException _) {
        // Only a chance to look for a cancellation.
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        break;
      } catch (ExecutionException e) {
        throw new IllegalStateException(e);
      }
    }
    throw new CanceledException();
  }
}
