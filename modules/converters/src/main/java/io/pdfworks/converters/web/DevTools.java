package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** The DevTools protocol on a pipe: JSON messages, each ended by a zero byte. */
final class DevTools {
  /** For a call that no page can hold up. */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(90);

  /** Is called on the thread that reads, so it must not wait for an answer. */
  interface Listener {
    Listener DEAF = (_, _) -> {};

    void hear(String event, JsonObject details) throws IOException;
  }

  /** The browser lives, but would not do it. */
  static final class Refusal extends IOException {
    Refusal(String message) {
      super(message);
    }
  }

  private final OutputStream out;
  private final AtomicInteger lastId = new AtomicInteger();
  private final Map<Integer, CompletableFuture<JsonObject>> unanswered = new ConcurrentHashMap<>();
  private volatile Listener listener = Listener.DEAF;
  private volatile boolean isAlive = true;

  private DevTools(OutputStream out) {
    this.out = out;
  }

  static DevTools over(InputStream in, OutputStream out) {
    DevTools devTools = new DevTools(out);
    Thread.ofPlatform().daemon().name("devtools").start(() -> devTools.readAll(in));
    return devTools;
  }

  boolean isAlive() {
    return isAlive;
  }

  void listen(Listener next) {
    listener = next;
  }

  /** An empty session is the browser's own. */
  JsonObject call(String session, String method, JsonObject params) throws IOException {
    return await(ask(session, method, params), TIME_LIMIT)
        .orElseThrow(() -> new IOException("no answer to " + method));
  }

  CompletableFuture<JsonObject> ask(String session, String method, JsonObject params)
      throws IOException {
    int id = lastId.incrementAndGet();
    CompletableFuture<JsonObject> answer = new CompletableFuture<>();
    unanswered.put(id, answer);
    write(id, session, method, params);
    return answer;
  }

  void tell(String session, String method, JsonObject params) throws IOException {
    write(lastId.incrementAndGet(), session, method, params);
  }

  /** Empty where the time ran out. */
  static Optional<JsonObject> await(CompletableFuture<JsonObject> answer, Duration limit)
      throws IOException {
    try {
      return Optional.of(answer.get(limit.toNanos(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException _) {
      return Optional.empty();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  private synchronized void write(int id, String session, String method, JsonObject params)
      throws IOException {
    if (!isAlive) {
      throw new IOException("the browser has ended");
    }
    JsonObject message = Json.object().add("id", id).add("method", method).add("params", params);
    out.write(
        (session.isEmpty() ? message : message.add("sessionId", session))
            .toString()
            .getBytes(UTF_8));
    out.write(0);
    out.flush();
  }

  private void readAll(InputStream in) {
    byte[] chunk = new byte[1 << 16];
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    try (in) {
      for (int count = in.read(chunk); count > 0; count = in.read(chunk)) {
        int start = 0;
        for (int at = 0; at < count; at++) {
          if (chunk[at] == 0) {
            message.write(chunk, start, at - start);
            deliver(Json.parse(message.toString(UTF_8)).asObject());
            message = new ByteArrayOutputStream();
            start = at + 1;
          }
        }
        message.write(chunk, start, count - start);
      }
    } catch (IOException _) {
      // Whoever waits hears of it below.
    } finally {
      isAlive = false;
      unanswered
          .values()
          .forEach(
              answer -> answer.completeExceptionally(new IOException("the browser has ended")));
    }
  }

  private void deliver(JsonObject message) throws IOException {
    String event = message.getString("method", "");
    if (event.equals("Inspector.targetCrashed")) {
      throw new IOException("the tab has crashed");
    }
    CompletableFuture<JsonObject> answer = unanswered.remove(message.getInt("id", 0));
    if (!event.isEmpty()) {
      listener.hear(event, member(message, "params"));
    } else if (answer != null && message.get("error") != null) {
      answer.completeExceptionally(new Refusal(member(message, "error").getString("message", "")));
    } else if (answer != null) {
      answer.complete(member(message, "result"));
    }
  }

  /** Empty where there is none. */
  static JsonObject member(JsonObject owner, String name) {
    return owner.get(name) instanceof JsonObject member ? member : Json.object();
  }
}
