package io.pdfworks.engine.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FindingsTest {
  /** A target that refused its seeds would never reach its parser. */
  @ParameterizedTest
  @EnumSource
  void seedsAreRead(Target target) throws IOException {
    assertThat(Seeds.of(target)).isNotEmpty().allSatisfy(target::read);
  }

  /** Each file is named for its target, and then for what went wrong. */
  @ParameterizedTest
  @MethodSource
  void whatJazzerFoundIsReadOrRefused(Path finding) {
    String name = finding.getFileName().toString();
    Target target = Target.valueOf(name.substring(0, name.indexOf('-')).toUpperCase(Locale.ROOT));

    assertThatCode(() -> target.readOrRefuse(Files.readAllBytes(finding)))
        .doesNotThrowAnyException();
  }

  static Stream<Path> whatJazzerFoundIsReadOrRefused() {
    return Stream.of(Path.of("src/test/resources/fuzz").toFile().listFiles()).map(File::toPath);
  }
}
