package io.pdfworks.engine.tools;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Host;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges all of a call that can be judged without reading its files. */
public final class Admission {
  private Admission() {}

  public static Options check(Tool tool, String json, int fileCount, Limits limits) {
    ToolSpec spec = tool.spec();
    checkCount(spec, fileCount, limits);
    Options options = Options.parse(json, spec.options(), spec.optionsBytes(limits));
    Passwords.check(options, fileCount);
    tool.check(options, fileCount, limits);
    return options;
  }

  public static <T extends Facility> T require(Host host, Class<T> kind) {
    T facility = host.facility(kind);
    Optional<String> reason = whyUnavailable(facility);
    if (reason.isPresent()) {
      throw new ToolException(ToolException.Code.UNAVAILABLE, null, reason.get());
    }
    return Objects.requireNonNull(facility);
  }

  public static Optional<String> whyUnavailable(@Nullable Facility facility) {
    return facility == null
        ? Optional.of("This work needs a server. Send the file to one.")
        : facility.whyUnavailable();
  }

  private static void checkCount(ToolSpec spec, int fileCount, Limits limits) {
    if (fileCount == 0) {
      throw new ToolException(
          ToolException.Code.INVALID_REQUEST,
          "file",
          "No file was given. Send one as a part named “file”.");
    }
    int most = spec.inputs().maxFiles(limits);
    if (fileCount > most && most < limits.files()) {
      throw new ToolException(
          ToolException.Code.INVALID_REQUEST,
          "file",
          spec.slug()
              + " takes "
              + (most == 1 ? "one file" : most + " files")
              + " and was given "
              + fileCount
              + ". Call it once for each.");
    }
    if (fileCount > limits.files()) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          "file",
          "One call takes " + Wording.count(limits.files(), "file") + " at most. Work in batches.");
    }
  }
}
