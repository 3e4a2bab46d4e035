package io.pdfworks.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Workload;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static Settings with(String name, String value) {
    return Settings.from(Map.of(name, value)::get);
  }

  @Test
  void withNothingSetItListensOnLoopbackAndBringsItsOwnServices() {
    Settings settings = with("PDFWORKS_PORT", " ");

    assertThat(settings.web().localUrl()).isEqualTo("http://127.0.0.1:8080");
    assertThat(settings.database()).isNull();
    assertThat(settings.redis()).isNull();
    assertThat(settings.limits()).isEqualTo(Limits.DEFAULT);
  }

  @Test
  void sizesAndDurationsTakeUnits() {
    assertThat(with("PDFWORKS_MAX_FILE_SIZE", "25MB").limits().fileBytes()).isEqualTo(25 << 20);
    assertThat(with("PDFWORKS_JOB_TIME_LIMIT", "90s").work().engine().timeLimit()).hasSeconds(90);
  }

  @Test
  void aPostgresUrlIsSplitIntoAddressAndLogin() {
    Settings settings =
        with("PDFWORKS_DATABASE_URL", "postgres://ada:p%40ss:w@db:5433/pdf?sslmode=require");

    assertThat(settings.database())
        .isEqualTo(
            new DatabaseAddress("jdbc:postgresql://db:5433/pdf?sslmode=require", "ada", "p@ss:w"));
    assertThat(settings.toString()).doesNotContain("p@ss");
  }

  @Test
  void theBaseUrlLosesItsFinalSlash() {
    assertThat(with("PDFWORKS_BASE_URL", "https://pdf.example.com/").web().baseUrl())
        .isEqualTo("https://pdf.example.com");
  }

  @Test
  void guestsComeFromThisMachineOnlyUnlessTheOperatorSaysOtherwise() {
    assertThat(with("PDFWORKS_HOST", "::1").guests()).isEqualTo(Settings.Welcome.LOCAL);
    assertThat(with("PDFWORKS_BASE_URL", "http://[::1]:9000").guests())
        .isEqualTo(Settings.Welcome.LOCAL);
    assertThat(with("PDFWORKS_HOST", "0.0.0.0").guests()).isEqualTo(Settings.Welcome.NOBODY);
    assertThat(with("PDFWORKS_BASE_URL", "https://pdf.example.com").guests())
        .isEqualTo(Settings.Welcome.NOBODY);
    assertThat(with("PDFWORKS_GUESTS", "off").guests()).isEqualTo(Settings.Welcome.NOBODY);
    assertThat(with("PDFWORKS_GUESTS", "on").guests()).isEqualTo(Settings.Welcome.ANYONE);
  }

  @Test
  void aNodeWithNoWorkersHasNoneInAnyQueue() {
    Settings.Work work = with("PDFWORKS_WORKERS", "0").work();

    assertThat(Workload.values()).allMatch(queue -> work.queue(queue).workers() == 0);
  }

  @ParameterizedTest
  @CsvSource({
    "PDFWORKS_PORT, eighty",
    "PDFWORKS_PORT, 65536",
    "PDFWORKS_BASE_URL, pdf.example.org",
    "PDFWORKS_BASE_URL, https://example.com/tools",
    "PDFWORKS_DATABASE_URL, mysql://root:hunter2@db/pdf",
    "PDFWORKS_REDIS_URL, redis://:hunter2@cache/first",
    "PDFWORKS_WORKERS, -1",
    "PDFWORKS_GUESTS, yes",
    "PDFWORKS_MAX_FILE_SIZE, lots",
    "PDFWORKS_MAX_FILE_SIZE, 99999999999TB",
    "PDFWORKS_MAX_NESTING, 1001",
    "PDFWORKS_JOB_TIME_LIMIT, 600",
    "PDFWORKS_RETENTION_AFTER_JOB, 0h"
  })
  void aBadValueIsRefusedInOneLineThatNamesTheSettingAndNotTheValue(String name, String value) {
    assertThatExceptionOfType(SettingException.class)
        .isThrownBy(() -> with(name, value))
        .withMessageStartingWith(name + " must be ")
        .withMessageNotContainingAny("\n", value);
  }
}
