package io.pdfworks.app;

import io.pdfworks.app.backup.Backup;
import io.pdfworks.app.backup.Restore;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the jar does instead of serving. */
final class Commands {
  private Commands() {}

  /** Gives what to tell the operator, or nothing if the arguments name no command. */
  static Optional<String> run(List<String> arguments, Settings settings) {
    String object = arguments.size() == 2 ? arguments.getLast() : "";
    return switch (arguments.isEmpty() ? "" : arguments.getFirst()) {
      case MasterKeyCommand.NAME -> Optional.of(MasterKeyCommand.run(object, settings));
      case Backup.NAME -> Optional.of(Backup.run(file(Backup.NAME, object), settings));
      case Restore.NAME -> Optional.of(Restore.run(file(Restore.NAME, object), settings));
      default -> Optional.empty();
    };
  }

  private static Path file(String command, String name) {
    if (name.isEmpty()) {
      throw new SettingException(
          command, "takes the name of one file: see docs/self-hosting/backup.md.");
    }
    return Path.of(name).toAbsolutePath();
  }
}
