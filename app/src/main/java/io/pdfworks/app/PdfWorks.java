package io.pdfworks.app;

import static java.util.Objects.requireNonNullElse;

import io.pdfworks.app.services.Services;
import io.pdfworks.billing.PriceList;
import io.pdfworks.esign.SealKey;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import io.pdfworks.platform.StripeSettings;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;

@SpringBootApplication(scanBasePackages = "io.pdfworks", proxyBeanMethods = false)
@AutoConfigurationPackage(basePackages = "io.pdfworks")
public final class PdfWorks {
  /** sysexits.h: a configuration error. */
  private static final int EXIT_BAD_SETTING = 78;

  private static final String STRIPE_SETUP = "stripe-setup";

  /** Whole milliseconds, so that a time reads the same before and after it is stored. */
  static final Clock CLOCK = Clock.tickMillis(ZoneOffset.UTC);

  private PdfWorks() {}

  public static void main(String[] args) {
    // Until Spring sets the levels all is logged, and that includes what KMS answers.
    LoggingSystem.get(PdfWorks.class.getClassLoader())
        .setLogLevel(LoggingSystem.ROOT_LOGGER_NAME, LogLevel.WARN);
    try {
      Settings settings = Settings.from(System::getenv);
      Optional<String> outcome = Commands.run(List.of(args), settings);
      if (outcome.isPresent()) {
        System.out.println(outcome.get());
        return;
      }
      boolean setsUpStripe = List.of(args).contains(STRIPE_SETUP);
      if (setsUpStripe && settings.stripe() == null) {
        throw new SettingException(StripeSettings.KEY, "must be set for " + STRIPE_SETUP + ".");
      }
      SealKey.configured(settings.seal(), CLOCK.instant());
      Services services = Services.start(settings);
      // Spring runs these after it has closed the application, which needs the database to the
      // last.
      SpringApplication.getShutdownHandlers().add(services::close);
      if (!settings.node().logsJson()) {
        System.out.println("Starting PDFWorks with its data in " + settings.dataDir());
      }
      ConfigurableApplicationContext application = start(settings, services, CLOCK);
      if (setsUpStripe) {
        System.exit(publishPrices(application));
      }
      Welcome.print(application, settings, services);
    } catch (SettingException e) {
      System.err.println(e.getMessage());
      System.exit(EXIT_BAD_SETTING);
    }
  }

  /** Starts the modules on services that are running. */
  static ConfigurableApplicationContext start(Settings settings, Services services, Clock clock) {
    var application = new SpringApplication(PdfWorks.class);
    // Not the working folder's application.properties, which may be another program's.
    application.setDefaultProperties(
        Map.of(
            "spring.config.location",
            "classpath:application.properties",
            "logging.structured.format.console",
            settings.node().logsJson() ? "logstash" : ""));
    application.addInitializers(context -> {
      context
          .getEnvironment()
          .getPropertySources()
          .addFirst(springProperties(settings, services.database()));
      context.getBeanFactory().registerSingleton("settings", settings);
      context.getBeanFactory().registerSingleton("clock", clock);
      context.getBeanFactory().registerSingleton("masterKey", services.masterKey());
      context.getBeanFactory().registerSingleton("redisAddress", services.redis());
    });
    try {
      return application.run();
    } catch (RuntimeException e) {
      throw NestedExceptionUtils.getMostSpecificCause(e) instanceof SettingException bad ? bad : e;
    }
  }

  /** Gives the exit code. */
  private static int publishPrices(ConfigurableApplicationContext application) {
    try {
      application.getBean(PriceList.class).publish().forEach(System.out::println);
      return 0;
    } catch (ApiException e) {
      System.err.println(e.problem().message());
      return 1;
    }
  }

  private static MapPropertySource springProperties(Settings settings, DatabaseAddress database) {
    return new MapPropertySource(
        "pdfworks",
        Map.of(
            "server.address",
            settings.web().host().getHostAddress(),
            "server.port",
            settings.web().port(),
            "server.tomcat.connection-timeout",
            settings.api().uploadPatience().toMillis(),
            "spring.datasource.url",
            database.jdbcUrl(),
            "spring.datasource.username",
            requireNonNullElse(database.user(), ""),
            "spring.datasource.password",
            requireNonNullElse(database.password(), "")));
  }
}
