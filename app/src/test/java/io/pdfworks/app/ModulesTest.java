package io.pdfworks.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.modulith.core.ApplicationModuleDetectionStrategy;
import org.springframework.modulith.core.ApplicationModuleInformation;
import org.springframework.modulith.core.ApplicationModules;
import org.springframework.modulith.core.JavaPackage;
import org.springframework.modulith.core.NamedInterfaces;

class ModulesTest {
  /** Each may call only those before it. */
  private static final List<String> ORDER =
      List.of(
          "engine",
          "platform",
          "accounts",
          "billing",
          "documents",
          "jobs",
          "converters",
          "esign",
          "api",
          "admin",
          "app");

  private static final ApplicationModules MODULES = modules();
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.pdfworks");

  @Test
  void aModuleIsReachedOnlyThroughItsRootPackageOrANamedInterface() {
    assertThat(MODULES.detectViolations().getMessages()).isEmpty();
  }

  @Test
  void everyModuleHasItsPlaceInTheOrder() {
    assertThat(MODULES.stream().map(module -> module.getIdentifier().toString()))
        .containsExactlyInAnyOrderElementsOf(ORDER);
  }

  @Test
  void aModuleCallsOnlyThoseBeforeIt() {
    for (int i = 0; i < ORDER.size() - 1; i++) {
      String[] later =
          ORDER.stream().skip(i + 1L).map(ModulesTest::packagesOf).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(packagesOf(ORDER.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
  }

  @Test
  void onlyTheEngineItsHostAndTheSealUseAPdfLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            packagesOf("engine"), packagesOf("jobs.host"), packagesOf("esign.seal"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.pdfbox..", "org.apache.fontbox..", "org.openpdf..")
        .check(CLASSES);
  }

  @Test
  void theEngineKnowsNoFrameworkFileOrNetwork() {
    noClasses()
        .that()
        .resideInAPackage(packagesOf("engine"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..", "jakarta..", "java.nio.file..", "java.net..")
        .check(CLASSES);
  }

  private static ApplicationModules modules() {
    System.setProperty("spring.modulith.detection-strategy", Interfaces.class.getName());
    return ApplicationModules.of("io.pdfworks");
  }

  /** The engine knows no Spring, so its named interfaces cannot be annotated. */
  static final class Interfaces implements ApplicationModuleDetectionStrategy {
    /**
     * What a converter implements, the document model, orders and warnings, and envelopes' files.
     */
    private static final List<String> OF_THE_ENGINE =
        List.of("facilities", "prose", "options", "run", "paperwork");

    @Override
    public Stream<JavaPackage> getModuleBasePackages(JavaPackage root) {
      return ApplicationModuleDetectionStrategy.directSubPackage().getModuleBasePackages(root);
    }

    @Override
    public NamedInterfaces detectNamedInterfaces(
        JavaPackage module, ApplicationModuleInformation information) {
      return module.getLocalName().equals("engine")
          ? NamedInterfaces.builder(module).matching(OF_THE_ENGINE).build()
          : NamedInterfaces.of(module, information);
    }
  }

  private static String packagesOf(String module) {
    return "io.pdfworks." + module + "..";
  }
}
