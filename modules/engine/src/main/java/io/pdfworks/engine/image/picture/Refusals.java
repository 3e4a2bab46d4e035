package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.read.InputFile;
import java.util.function.Supplier;

/** Tells the user why a picture cannot be used, and what to do. */
final class Refusals {
  private Refusals() {}

  /** How small pixels pack is not known beforehand, so running out of memory is a refusal too. */
  static <T> T naming(InputFile file, ImageBudget budget, Supplier<T> reading) {
    try {
      return budget.attempt(reading);
    } catch (UnreadableImageException e) {
      throw switch (e.reason()) {
        case CORRUPT ->
            file.refusal(
                ToolException.Code.CORRUPT_FILE, e.getMessage() + ". Copy or save it again.");
        case TOO_LARGE ->
            file.refusal(
                ToolException.Code.LIMIT_EXCEEDED,
                e.getMessage() + ". Scale it down, or cut it into parts.");
        case UNSUPPORTED ->
            file.refusal(
                ToolException.Code.UNSUPPORTED_FILE_TYPE,
                e.getMessage()
                    + ", which cannot be read here. Save it as a PNG or an ordinary JPEG.");
      };
    }
  }

  static ToolException ofType(InputFile file) {
    return file.refusal(ToolException.Code.UNSUPPORTED_FILE_TYPE, file.type().whyNotPicture());
  }
}
