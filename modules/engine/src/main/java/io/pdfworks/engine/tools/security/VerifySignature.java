package io.pdfworks.engine.tools.security;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.signature.Trust;
import io.pdfworks.engine.signature.Verification;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Says whether a file's digital signatures hold, as JSON. */
final class VerifySignature implements Tool {
  private static final Option<Trust> TRUSTED =
      Option.optional(
          "trustedCertificates",
          OptionType.TEXT.map(Trust::fromPem),
          "The signers and authorities that you trust, as PEM text. None is built in.");
  private static final Option<String> TRAIL =
      Option.optional(
          "trail",
          OptionType.TEXT,
          "An envelope's whole audit trail as JSON text, to check against the file.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "verify-signature",
            "Verify signatures",
            "/verify-pdf-signature",
            "check",
            "See whether a signed PDF is intact, who signed it, and whether it changed since.",
            List.of(TRUSTED, TRAIL))
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    JsonObject report =
        Verification.of(
            bench.document(),
            options.find(TRUSTED).orElse(Trust.NOBODY),
            options.find(TRAIL).orElse(""),
            bench.now(),
            bench.progress());
    return bench.answers().json(bench.stemWith("signatures"), report);
  }
}
