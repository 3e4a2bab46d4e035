package io.pdfworks.esign.web;

import io.pdfworks.documents.Contents;
import io.pdfworks.esign.seal.Seal;
import io.pdfworks.esign.signing.Ceremony;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Signing")
@SecurityRequirements
class SealController {
  private final Ceremony ceremony;
  private final Seal seal;
  private final Contents contents;

  SealController(Ceremony ceremony, Seal seal, Contents contents) {
    this.ceremony = ceremony;
    this.seal = seal;
    this.contents = contents;
  }

  @Operation(summary = "Download a sealed file through its mailed link")
  @GetMapping("/v1/sealed/{token}")
  void downloadSealedFileByLink(@PathVariable String token, HttpServletResponse response)
      throws IOException {
    Ceremony.File file = ceremony.sealedFile(token);
    contents.send(file.owner(), file.document(), response);
  }

  @Operation(summary = "Get the certificate with which this server seals, as PEM")
  @GetMapping(path = "/v1/seal-certificate", produces = MediaType.TEXT_PLAIN_VALUE)
  String getSealCertificate() {
    return seal.certificateAsPem();
  }
}
