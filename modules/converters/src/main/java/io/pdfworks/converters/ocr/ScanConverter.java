package io.pdfworks.converters.ocr;

import com.sun.jna.NativeLibrary;
import io.pdfworks.converters.sandbox.Channel;
import io.pdfworks.converters.sandbox.Converter;
import io.pdfworks.engine.facilities.Recognizer.Reading;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Reads each scan that it is sent on a thread of its own, at once. The server speaks first, so it
 * decides how many there are.
 */
public final class ScanConverter implements Converter {
  record Job(Installation installation, List<String> languages, long pageMillis) {}

  enum Verb {
    /** The pixels follow. There is no answer. */
    READ,
    /** The answer is the next reading that is done. */
    REPORT,
    END
  }

  record Request(Verb verb, int id, int width, int height) {
    static Request to(Verb verb) {
      return new Request(verb, 0, 0, 0);
    }
  }

  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
  private final Queue<Engine> warm = new ConcurrentLinkedQueue<>();
  private final BlockingQueue<CompletableFuture<Reading>> done = new LinkedBlockingQueue<>();

  @Override
  public void serve(Channel channel, Path folder) throws Exception {
    Job job = channel.receive(Job.class);
    NativeLibrary.addSearchPath("tesseract", job.installation().libraries());
    warmUp(job);
    while (true) {
      Request request = channel.receive(Request.class);
      switch (request.verb()) {
        case READ -> start(job, request.id(), receive(request, channel));
        case REPORT -> channel.send(nextReading());
        case END -> {
          return;
        }
      }
    }
  }

  /** On this thread, so that a language that does not load is refused before any page is begun. */
  private void warmUp(Job job) {
    if (warm.stream().noneMatch(engine -> engine.languages().equals(job.languages()))) {
      warm.forEach(Engine::close);
      warm.clear();
      warm.add(engineFor(job));
    }
  }

  private static Gray receive(Request request, Channel channel) throws IOException {
    Gray scan = new Gray(request.width(), request.height());
    channel.receiveFile(ByteBuffer.wrap(scan.pixels())::put, scan.pixels().length);
    return scan;
  }

  /**
   * Nothing can stop a thread inside Tesseract, so after a time-out the server ends the sandbox.
   */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void start(Job job, int id, Gray scan) {
    CompletableFuture<Reading> reading =
        CompletableFuture.supplyAsync(() -> read(job, id, scan), threads)
            .completeOnTimeout(Reading.timedOut(id), job.pageMillis(), TimeUnit.MILLISECONDS);
    reading.whenComplete((_, _) -> done.add(reading));
  }

  private Reading read(Job job, int id, Gray scan) {
    Engine idle = warm.poll();
    Engine engine = idle != null ? idle : engineFor(job);
    Reading reading = new PageReader(engine, scan).read(id);
    warm.add(engine);
    // Pixels live long enough to grow old, and the JVM would sooner fill its heap than free them.
    System.gc();
    return reading;
  }

  private Reading nextReading() throws InterruptedException, ExecutionException {
    try {
      return done.take().get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      throw e;
    }
  }

  private static Engine engineFor(Job job) {
    return new Engine(job.installation().models(), job.languages());
  }
}
