package io.pdfworks.converters.sandbox;

import io.pdfworks.converters.ConverterHealth;
import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PassingFault;
import io.pdfworks.engine.ToolException;
import io.pdfworks.platform.Conversion;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Hands one job to a {@link Converter}, and says what it means if that goes wrong. */
@Component
public final class Sandboxes implements AutoCloseable {
  private static final Logger log = LoggerFactory.getLogger(Sandboxes.class);

  private final Conversion rules;
  private final Supervisor supervisor;
  private final Map<Class<? extends Converter>, Integer> breakdowns = new ConcurrentHashMap<>();
  private final SingletonSupplier<Optional<String>> whyUnavailable;

  @Autowired
  public Sandboxes(Settings settings) {
    this(settings.conversion(), List.of(settings.masterKeyFile(), settings.dataDir()));
  }

  public Sandboxes(Conversion rules) {
    this(rules, List.of());
  }

  private Sandboxes(Conversion rules, List<Path> secrets) {
    this.rules = rules;
    Walls walls = rules.sandboxed() ? new Bubblewrap(secrets) : new NoWalls();
    supervisor = new Supervisor(rules, walls);
    whyUnavailable = SingletonSupplier.of(walls::whyUnavailable);
  }

  /** Found out once. */
  public Optional<String> whyUnavailable() {
    return whyUnavailable.obtain();
  }

  /**
   * @throws ToolException where the converter refuses, or needs too much memory
   * @throws PassingFault where it breaks down
   * @throws CanceledException once the monitor has asked, and the work has been killed
   * @throws IOException only from the exchange's own sources and sinks
   */
  public <T extends @Nullable Object> T use(
      Class<? extends Converter> kind, Monitor monitor, Exchange<T> exchange) throws IOException {
    Optional<String> reason = whyUnavailable();
    if (reason.isPresent()) {
      throw new ToolException(ToolException.Code.UNAVAILABLE, null, reason.get());
    }
    breakdowns.putIfAbsent(kind, 0);
    Sandbox sandbox = supervisor.lend(kind, monitor);
    Channel channel = new Channel(sandbox.pipe(), monitor);
    boolean isClean = false;
    try {
      sandbox.pipe().write(Frame.of(Frame.Kind.BEGIN));
      T result = exchange.with(channel);
      channel.end();
      isClean = true;
      return result;
    } catch (IOException | RuntimeException e) {
      isClean = channel.otherHasRefused() && endsWell(channel);
      if (!channel.otherHasRefused()) {
        throwIfToBlame(sandbox, channel);
      }
      throw e;
    } finally {
      supervisor.takeBack(sandbox, isClean);
    }
  }

  public List<ConverterHealth.Activity> activity() {
    return breakdowns.entrySet().stream()
        .map(kind -> supervisor.activityOf(kind.getKey(), kind.getValue()))
        .sorted(Comparator.comparing(ConverterHealth.Activity::kind))
        .toList();
  }

  @Override
  public void close() {
    supervisor.close();
  }

  private static boolean endsWell(Channel channel) {
    try {
      channel.end();
      return true;
    } catch (IOException | ToolException _) {
      return false;
    }
  }

  private void throwIfToBlame(Sandbox sandbox, Channel channel) {
    if (sandbox.fate() == Sandbox.Fate.CANCELED) {
      throw new CanceledException();
    }
    if (sandbox.fate() == Sandbox.Fate.OUT_OF_MEMORY || channel.otherIsFull()) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          null,
          "Converting the file needs more than %s of memory, which is the limit (%s). Convert it in parts."
              .formatted(Sizes.inWords(rules.memoryBytes()), Conversion.MEMORY));
    }
    String breakage = sandbox.pipe().breakage();
    if (breakage != null) {
      breakdowns.merge(sandbox.kind(), 1, Integer::sum);
      log.warn("{} broke down: {}", sandbox.kind().getSimpleName(), breakage);
      throw new PassingFault(
          "The converter broke down on this file. Save it again from the program that made it, and send that copy.");
    }
  }
}
