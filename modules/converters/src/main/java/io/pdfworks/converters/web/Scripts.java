package io.pdfworks.converters.web;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.run.Warnings;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;

/** Gives a page's scripts their time, and stops those that want more. */
final class Scripts {
  private static final String WATCH = Resources.text("watch.js");
  private static final String SETTLE = "window[Symbol.for('pdfworks')]?.settle()";
  private static final String FREEZE = "window[Symbol.for('pdfworks')]?.freeze()";
  private static final String MAY_HAVE_SCRIPTS =
      "!!document.querySelector('script,iframe,[onload],[onerror]')";
  private static final Duration PAUSE = Duration.ofMillis(20);
  private static final Duration BETWEEN_STOPS = Duration.ofMillis(500);

  private final Tab tab;
  private final PageEvents events;
  private final Duration timeLimit;
  private boolean wereStopped;
  private boolean isRestless;

  Scripts(Tab tab, PageEvents events, Duration timeLimit) {
    this.tab = tab;
    this.events = events;
    this.timeLimit = timeLimit;
  }

  /** Returns once the page, its fonts and its pictures have loaded, and nothing more is due. */
  void open(String address, long timestampMillis) throws IOException {
    tab.tell(
        "Page.addScriptToEvaluateOnNewDocument",
        Json.object().add("source", Resources.call(WATCH, Json.value(timestampMillis))));
    tab.call("Page.navigate", Json.object().add("url", address));
    if (settle()) {
      tab.tell("Runtime.evaluate", evaluation(FREEZE));
    } else {
      stop();
    }
  }

  void warn(Remarks remarks) throws IOException {
    if (isRestless || (wereStopped && holds(MAY_HAVE_SCRIPTS))) {
      remarks.add(
          Warnings.Code.SCRIPTS_STOPPED,
          "The page's scripts did not come to an end in time, so they were stopped and it was printed as it stood.");
    }
  }

  /** For a call that waits for the page's thread, which a script can still take for good. */
  JsonObject call(String method, JsonObject params) throws IOException {
    CompletableFuture<JsonObject> answer = tab.ask(method, params);
    Optional<JsonObject> result = DevTools.await(answer, wereStopped ? BETWEEN_STOPS : timeLimit);
    while (result.isEmpty()) {
      terminate();
      result = DevTools.await(answer, BETWEEN_STOPS);
    }
    return result.get();
  }

  static JsonObject evaluation(String expression) {
    return Json.object()
        .add("expression", expression)
        .add("awaitPromise", true)
        .add("returnByValue", true);
  }

  static JsonValue valueOf(JsonObject evaluated) {
    JsonValue value = DevTools.member(evaluated, "result").get("value");
    return value == null ? Json.NULL : value;
  }

  private boolean settle() throws IOException {
    long deadline = System.nanoTime() + timeLimit.toNanos();
    while (deadline - System.nanoTime() > 0) {
      int traffic = events.traffic();
      boolean wasLoading = events.isLoading();
      try {
        Optional<JsonObject> answer =
            DevTools.await(
                tab.ask("Runtime.evaluate", evaluation(SETTLE)),
                Duration.ofNanos(deadline - System.nanoTime()));
        isRestless = answer.map(Scripts::valueOf).filter(JsonValue::isFalse).isPresent();
        if (isRestless || (answer.isPresent() && !wasLoading && traffic == events.traffic())) {
          return true;
        }
        // What a script does with an answer may take it a few more turns.
        LockSupport.parkNanos(PAUSE.toNanos());
      } catch (DevTools.Refusal _) {
        // The page has sent the browser on to another, which is waited for in its place.
      }
    }
    return false;
  }

  /** Lets the rest of the page be read. Scripts go on again after it, or no canvas would print. */
  private void stop() throws IOException {
    allow(false);
    terminate();
    long deadline = System.nanoTime() + timeLimit.toNanos();
    // A page that is merely long is waited for. One that a script has left open never completes.
    while (!holds("document.readyState == 'complete'")
        && (deadline - System.nanoTime() > 0 || !holds(MAY_HAVE_SCRIPTS))) {
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    holds(FREEZE);
    allow(true);
  }

  private void terminate() throws IOException {
    wereStopped = true;
    tab.tell("Runtime.terminateExecution", Json.object());
  }

  private void allow(boolean isAllowed) throws IOException {
    tab.tell("Emulation.setScriptExecutionDisabled", Json.object().add("value", !isAllowed));
  }

  private boolean holds(String condition) throws IOException {
    try {
      return valueOf(call("Runtime.evaluate", evaluation(condition))).isTrue();
    } catch (DevTools.Refusal _) {
      return false; // the order to stop a script has stopped this one
    }
  }
}
