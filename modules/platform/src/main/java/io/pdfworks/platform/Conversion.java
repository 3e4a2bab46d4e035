package io.pdfworks.platform;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;

/**
 * How the server tools run.
 *
 * @param sandboxed false where the operator lets converters run without one
 * @param memoryBytes for all processes and files of one sandbox together
 * @param jobsPerSandbox after which it is replaced
 * @param idleTime after which an unused sandbox is stopped
 * @param ocrThreads pages that one job recognizes at once
 * @param tagger null to choose tags by keyword
 */
public record Conversion(
    boolean sandboxed,
    long memoryBytes,
    int jobsPerSandbox,
    Duration idleTime,
    int ocrThreads,
    Duration ocrPageTimeLimit,
    @Nullable Model tagger) {
  public static final String SANDBOX = "PDFWORKS_SANDBOX";
  public static final String MEMORY = "PDFWORKS_SANDBOX_MEMORY";
  public static final String OCR_PAGE_TIME_LIMIT = "PDFWORKS_OCR_PAGE_TIME_LIMIT";

  /** A model behind an OpenAI-compatible API, whose URL usually ends in {@code /v1}. */
  public record Model(URI url, String name, @Nullable String key, Duration timeLimit) {
    @Override
    public String toString() {
      return "Model[" + name + "]";
    }
  }

  static Conversion from(Variables env) {
    Duration instant = Duration.ofMillis(1);
    int cores = Runtime.getRuntime().availableProcessors();
    return new Conversion(
        env.isOn(SANDBOX, true),
        env.bytes(MEMORY, 2L << 30, DataSize.ofGigabytes(256)),
        env.integer("PDFWORKS_SANDBOX_JOBS", 100, 1, 1_000_000),
        env.duration("PDFWORKS_SANDBOX_IDLE_TIME", Duration.ofMinutes(15), instant),
        env.integer("PDFWORKS_OCR_THREADS", Math.min(cores, 4), 1, 64),
        env.duration(OCR_PAGE_TIME_LIMIT, Duration.ofMinutes(2), instant),
        env.read("PDFWORKS_TAGGER_URL", "a URL such as https://llm.example.com/v1", Conversion::url)
            .map(url -> model(env, url))
            .orElse(null));
  }

  private static URI url(String text) {
    return Variables.url(text, "http", "https");
  }

  private static Model model(Variables env, URI url) {
    String name = "PDFWORKS_TAGGER_MODEL";
    return new Model(
        url,
        env.read(name, "a name", text -> text)
            .orElseThrow(() -> new SettingException(name, "must be set with PDFWORKS_TAGGER_URL.")),
        env.read("PDFWORKS_TAGGER_KEY", "a key", text -> text).orElse(null),
        env.duration("PDFWORKS_TAGGER_TIME_LIMIT", Duration.ofSeconds(30), Duration.ofMillis(1)));
  }
}
