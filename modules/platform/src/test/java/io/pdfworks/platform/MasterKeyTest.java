package io.pdfworks.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MasterKeyTest {
  private static final byte[] SECRET = "hunter2".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void isMadeOnceAndForItsOwnerOnly() throws Exception {
    Path file = folder.resolve("keys/master.json");
    byte[] sealed = keyIn(file).seal(SECRET, "test");

    assertThat(keyIn(file).open(sealed, "test")).isEqualTo(SECRET);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void opensNothingSealedForAnotherPurposeOrByAnotherKey() throws Exception {
    MasterKey key = keyIn(folder.resolve("one"));
    byte[] sealed = key.seal(SECRET, "upload");

    assertThat(key.tryOpen(sealed, "download")).isEmpty();
    assertThat(keyIn(folder.resolve("other")).tryOpen(sealed, "upload")).isEmpty();
  }

  private static MasterKey keyIn(Path file) throws Exception {
    return new KeyFile(Settings.from(Map.of(Settings.MASTER_KEY_FILE, file.toString())::get))
        .open();
  }
}
