package io.pdfworks.platform;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Workload;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;

/**
 * Every {@code PDFWORKS_*} variable, checked. docs/self-hosting/configuration.md describes them.
 *
 * @param kms null where the master key's file is not wrapped
 * @param s3 null to keep blobs in the data folder
 * @param euS3 null where no workspace can keep its files in the EU
 * @param database null to start a PostgreSQL of our own
 * @param redis null to start a Redis of our own
 * @param stripe null where there are no plans and no quotas
 */
public record Settings(
    Web web,
    NodeSettings node,
    Welcome guests,
    Welcome signUp,
    Path dataDir,
    Path masterKeyFile,
    @Nullable AwsSettings kms,
    @Nullable AwsSettings s3,
    @Nullable AwsSettings euS3,
    @Nullable DatabaseAddress database,
    @Nullable RedisAddress redis,
    Limits limits,
    Work work,
    Retention retention,
    Conversion conversion,
    MailSettings mail,
    SealSettings seal,
    ApiSettings api,
    @Nullable StripeSettings stripe) {
  public static final String GUESTS = "PDFWORKS_GUESTS";

  public static final String HOST = "PDFWORKS_HOST";
  public static final String PORT = "PDFWORKS_PORT";
  public static final String DATA_DIR = "PDFWORKS_DATA_DIR";
  public static final String MASTER_KEY_FILE = "PDFWORKS_MASTER_KEY_FILE";
  public static final String DATABASE_URL = "PDFWORKS_DATABASE_URL";

  private static final Duration INSTANT = Duration.ofMillis(1);

  /** Reads the settings, or throws a {@link SettingException} for the first bad one. */
  public static Settings from(Function<String, @Nullable String> environment) {
    var env = new Variables(environment);
    Path dataDir = env.path(DATA_DIR, Path.of("data"));
    String postgresUrl = "a URL such as postgres://user:password@host:5432/pdfworks";
    String redisUrl = "off, or a URL such as redis://:password@host:6379";
    Web web = Web.from(env);
    StripeSettings stripe = StripeSettings.from(env);
    Welcome usual = web.isPrivate() ? Welcome.LOCAL : Welcome.NOBODY;
    NodeSettings node = NodeSettings.from(env);
    return new Settings(
        web,
        node,
        env.onOrOff(GUESTS).map(on -> on ? Welcome.ANYONE : Welcome.NOBODY).orElse(usual),
        env.read("PDFWORKS_SIGN_UP", "open or invitation", Welcome::toSignUp)
            .orElse(stripe == null ? usual : Welcome.ANYONE),
        dataDir,
        env.path(MASTER_KEY_FILE, dataDir.resolve("keys/master-key.json")),
        AwsSettings.from(env, AwsSettings.KMS_KEY, "PDFWORKS_KMS_URL", AwsSettings.REGION),
        AwsSettings.from(env, AwsSettings.BUCKET, "PDFWORKS_S3_URL", AwsSettings.REGION),
        AwsSettings.from(env, AwsSettings.EU_BUCKET, "PDFWORKS_S3_EU_URL", "PDFWORKS_S3_EU_REGION"),
        env.read(DATABASE_URL, postgresUrl, DatabaseAddress::parse).orElse(null),
        env.read("PDFWORKS_REDIS_URL", redisUrl, RedisAddress::parse).orElse(null),
        limits(env),
        Work.from(env, node.role().works() ? 256 : 0),
        Retention.from(env),
        Conversion.from(env),
        MailSettings.from(env),
        SealSettings.from(env),
        ApiSettings.from(env),
        stripe);
  }

  public Path firstApiKeyFile() {
    return dataDir.resolve("first-api-key");
  }

  private static Limits limits(Variables env) {
    Limits usual = Limits.DEFAULT;
    DataSize largest = DataSize.ofGigabytes(64);
    DataSize largestOptions = DataSize.ofMegabytes(64);
    return new Limits(
        env.bytes("PDFWORKS_MAX_FILE_SIZE", usual.fileBytes(), largest),
        env.integer("PDFWORKS_MAX_PAGES", usual.pages(), 1, 10_000_000),
        env.integer("PDFWORKS_MAX_FILES", usual.files(), 1, 10_000),
        env.integer("PDFWORKS_MAX_NESTING", usual.nesting(), 8, Limits.MAX_NESTING),
        env.bytes("PDFWORKS_MAX_STREAM_SIZE", usual.decodedStreamBytes(), largest),
        (int) env.bytes(OptionsLimit.OPTIONS, usual.optionsBytes(), largestOptions),
        env.integer("PDFWORKS_MAX_IMAGE_MEGAPIXELS", usual.imageMegapixels(), 1, 2000),
        (int) env.bytes(OptionsLimit.EDITS, usual.editsBytes(), largestOptions),
        env.bytes("PDFWORKS_MAX_PIPELINE_SIZE", usual.pipelineBytes(), largest));
  }

  /** Where the server listens, and its public address (no final slash) if that differs. */
  public record Web(InetAddress host, int port, @Nullable String baseUrl) {
    private static Web from(Variables env) {
      return new Web(
          env.read(HOST, "an address of this machine, such as 0.0.0.0", Web::resolve)
              .orElse(InetAddress.ofLiteral("127.0.0.1")),
          env.integer(PORT, 8080, 1, 65_535),
          env.read(
                  "PDFWORKS_BASE_URL",
                  "a URL with no path, such as https://pdf.example.com",
                  Web::origin)
              .orElse(null));
    }

    /** The address that works on this machine itself. */
    public String localUrl() {
      String name = host.isAnyLocalAddress() ? "127.0.0.1" : host.getHostAddress();
      return "http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + port;
    }

    /** A base URL elsewhere means that a proxy lets other machines in. */
    private boolean isPrivate() {
      return host.isLoopbackAddress()
          && (baseUrl == null || Loopback.isNamedBy(URI.create(baseUrl).getHost()));
    }

    private static InetAddress resolve(String name) {
      try {
        return InetAddress.getAllByName(name)[0];
      } catch (UnknownHostException e) {
        throw new IllegalArgumentException(e);
      }
    }

    private static String origin(String text) {
      URI url = Variables.url(text, "http", "https");
      String origin = url.getScheme() + "://" + url.getRawAuthority();
      Variables.require(
          url.getUserInfo() == null && (text.equals(origin) || text.equals(origin + "/")));
      return origin;
    }
  }

  /** Who may run server tools from the pages without an account, or sign up uninvited. */
  public enum Welcome {
    NOBODY,
    /** Browsers on the server's own machine. */
    LOCAL,
    ANYONE;

    private static Welcome toSignUp(String text) {
      Variables.require(text.equals("open") || text.equals("invitation"));
      return text.equals("open") ? ANYONE : NOBODY;
    }
  }

  /**
   * How jobs are run.
   *
   * @param queueSize how many jobs may wait in each queue
   * @param lease how long a silent worker keeps its job
   * @param drain how long running jobs may go on once the server is told to stop
   * @param answerWait how long the one-call route waits before it answers with a job
   */
  public record Work(
      Queue engine,
      Queue convert,
      Queue ocr,
      int queueSize,
      Duration queueTimeLimit,
      Duration lease,
      Duration drain,
      Duration answerWait) {
    public static final String JOB_TIME_LIMIT = "PDFWORKS_JOB_TIME_LIMIT";
    public static final String OCR_TIME_LIMIT = "PDFWORKS_OCR_TIME_LIMIT";

    /**
     * @param workers on this node; 0 leaves the queue to others
     * @param timeLimit of one try
     */
    public record Queue(int workers, Duration timeLimit) {}

    public Queue queue(Workload workload) {
      return switch (workload) {
        case ENGINE -> engine;
        case CONVERT -> convert;
        case OCR -> ocr;
      };
    }

    private static Work from(Variables env, int most) {
      int workers =
          env.integer(
              "PDFWORKS_WORKERS",
              Math.min(Runtime.getRuntime().availableProcessors(), Math.min(most, 16)),
              0,
              most);
      Duration timeLimit = env.duration(JOB_TIME_LIMIT, Duration.ofMinutes(10), INSTANT);
      return new Work(
          new Queue(workers, timeLimit),
          // Each of these holds a sandbox's memory, and an OCR job takes up to four cores.
          new Queue(
              env.integer("PDFWORKS_CONVERT_WORKERS", Math.min(workers, 4), 0, most), timeLimit),
          new Queue(
              env.integer("PDFWORKS_OCR_WORKERS", Math.ceilDiv(workers, 4), 0, most),
              env.duration(OCR_TIME_LIMIT, Duration.ofHours(1), INSTANT)),
          env.integer("PDFWORKS_QUEUE_SIZE", 1000, 1, 1_000_000),
          env.duration("PDFWORKS_QUEUE_TIME_LIMIT", Duration.ofHours(6), INSTANT),
          env.duration("PDFWORKS_JOB_LEASE", Duration.ofSeconds(20), Duration.ofSeconds(2)),
          env.duration("PDFWORKS_DRAIN_TIME", Duration.ofSeconds(10), Duration.ZERO),
          env.duration("PDFWORKS_ANSWER_WAIT", Duration.ofSeconds(25), INSTANT));
    }
  }

  /** How long files are kept: until the earlier of the two has passed. */
  public record Retention(Duration afterJob, Duration afterUpload) {
    private static Retention from(Variables env) {
      Duration shortest = Duration.ofSeconds(1);
      return new Retention(
          env.duration("PDFWORKS_RETENTION_AFTER_JOB", Duration.ofHours(2), shortest),
          env.duration("PDFWORKS_RETENTION_AFTER_UPLOAD", Duration.ofHours(24), shortest));
    }
  }
}
