package io.pdfworks.documents.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.documents.web.SignedLinks.Use;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.Settings;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class SignedLinksTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"DOWNLOAD, 15", "UPLOAD, 5"})
  void aLinkLastsItsMinutesAndNoLonger(Use use, int minutes) throws Exception {
    UUID document = IdKind.newUuid();
    String url = at(0).issue(use, IdKind.newUuid(), null, document, "a.pdf").url();
    String token = url.substring(url.lastIndexOf('/') + 1);

    assertThat(at(minutes * 60L - 1).redeem(use, token).documentId()).isEqualTo(document);
    assertThatThrownBy(() -> at(minutes * 60L).redeem(use, token)).hasMessage("unauthenticated");
  }

  private SignedLinks at(long second) throws Exception {
    return new SignedLinks(
        new KeyFile(Settings.from(Map.of(Settings.DATA_DIR, folder.toString())::get)).open(),
        new PublicAddress(Settings.from(_ -> null)),
        JsonMapper.shared(),
        Clock.fixed(Instant.ofEpochSecond(second), ZoneOffset.UTC));
  }
}
