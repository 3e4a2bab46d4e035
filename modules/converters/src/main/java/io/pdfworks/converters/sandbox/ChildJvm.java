package io.pdfworks.converters.sandbox;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command that starts {@link SandboxMain} from the server's own JDK and classes. */
final class ChildJvm {
  private static final Path HOME = Programs.realPath(Path.of(System.getProperty("java.home")));
  private static final String NESTED_JAR_LAUNCHER =
      "org.springframework.boot.loader.launch.PropertiesLauncher";

  private ChildJvm() {}

  static String java() {
    return HOME.resolve("bin/java").toString();
  }

  /** What it has to read. */
  static List<Path> files() {
    // conda's JDK lies in lib/jvm, and loads libraries from lib.
    Path jdk = HOME.endsWith("lib/jvm") ? HOME.resolve("..").normalize() : HOME;
    return Stream.concat(Stream.of(jdk), classPath().stream()).toList();
  }

  static List<String> command(Class<? extends Converter> kind, long heapBytes, Path scratch) {
    List<String> command =
        new ArrayList<>(
            List.of(
                java(),
                "-Xmx" + (heapBytes >> 20) + "m",
                "-Xms16m",
                // The work is in native code, which should have the cores and the memory.
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // The JVM's own words stay out of the pipe, and its memory off the disk.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + scratch,
                "-Duser.home=" + scratch.resolve("home"),
                "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                "-cp",
                classPath().stream()
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator))));
    String main = SandboxMain.class.getName();
    command.addAll(
        isInNestedJar() ? List.of("-Dloader.main=" + main, NESTED_JAR_LAUNCHER) : List.of(main));
    command.add(kind.getName());
    return command;
  }

  private static boolean isInNestedJar() {
    return ClassLoader.getSystemResource(SandboxMain.class.getName().replace('.', '/') + ".class")
        == null;
  }

  private static List<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .map(Path::of)
        .filter(Files::exists)
        .map(Programs::realPath)
        .distinct()
        .toList();
  }
}
