package io.pdfworks.converters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchivesTest {
  /** From the start of an entry of the central directory. */
  private static final int STATED_SIZE_AT = 24;

  @TempDir Path folder;

  @Test
  void everyFileIsVisitedWithItsContent() throws IOException {
    List<String> seen = new ArrayList<>();

    Archives.read(
        write(zipStating(5)),
        "a.zip",
        (entry, content) -> seen.add(entry.getName() + new String(content.readAllBytes(), UTF_8)));

    assertThat(seen).containsExactly("größe.txthello");
  }

  @Test
  void aZipThatStatesTooMuchIsRefusedUnread() throws IOException {
    assertRefused(zipStating(1 << 30), "grows by more than 512 MB");
  }

  @Test
  void aZipThatHoldsMoreThanItStatesIsRefused() throws IOException {
    assertRefused(zipStating(2), "unpacks to more than it says");
  }

  @Test
  void aZipThatWasCutShortIsRefused() throws IOException {
    assertRefused(Arrays.copyOf(zipStating(5), 60), "cut short");
  }

  @ParameterizedTest
  @CsvSource({"a\\b.png, a/b.png", "/a/./c/../b, a/b", "../a,", "a/../../b,", "..\\a,"})
  void noNameLeadsOutOfTheZip(String name, String path) {
    assertThat(Archives.pathWithin(name)).isEqualTo(Optional.ofNullable(path));
  }

  private void assertRefused(byte[] zip, String why) {
    assertThatThrownBy(() -> Archives.read(write(zip), "a.zip", (_, _) -> {}))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining(why);
  }

  private Path write(byte[] zip) throws IOException {
    return Files.write(folder.resolve("zip"), zip);
  }

  private static byte[] zipStating(int size) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("größe.txt"));
      zip.write("hello".getBytes(UTF_8));
    }
    int entry = bytes.toString(StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(bytes.toByteArray())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(entry + STATED_SIZE_AT, size)
        .array();
  }
}
