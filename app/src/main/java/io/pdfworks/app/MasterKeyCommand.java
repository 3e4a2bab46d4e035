package io.pdfworks.app;

import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.security.GeneralSecurityException;

/**
 * {@code master-key new}, {@code add}, {@code promote} and {@code wrap}, which change the file and
 * nothing else.
 */
final class MasterKeyCommand {
  static final String NAME = "master-key";

  private MasterKeyCommand() {}

  /** Gives what to do next. */
  static String run(String verb, Settings settings) {
    var file = new KeyFile(settings);
    try {
      switch (verb) {
        case "new" -> file.create();
        case "add" -> file.addKey();
        case "promote" -> file.promoteNewest();
        case "wrap" -> file.wrap();
        default ->
            throw new SettingException(
                NAME, "takes new, add, promote or wrap: see docs/security/storage.md.");
      }
    } catch (IOException | GeneralSecurityException e) {
      throw new SettingException(
          Settings.MASTER_KEY_FILE, "(" + settings.masterKeyFile() + ") cannot be changed: " + e);
    }
    return "Wrote "
        + settings.masterKeyFile()
        + ". Back it up, give it to every node, and restart them all"
        + (verb.equals("add") ? " before master-key promote." : ".");
  }
}
