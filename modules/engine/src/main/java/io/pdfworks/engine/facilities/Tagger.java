package io.pdfworks.engine.facilities;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Monitor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operator's model, which chooses tags for texts. */
public interface Tagger extends Facility {
  /**
   * @param tags from the caller's list only, best first
   * @param failure why the model gave none, such as {@code it did not answer in time}
   */
  record Choice(List<String> tags, @Nullable String failure) {
    public static Choice failed(String why) {
      return new Choice(List.of(), why);
    }
  }

  /** False where the operator has set none, so that tags are chosen by keyword. */
  boolean hasModel();

  /** One choice for each text, in order. The monitor hears how many per cent are done. */
  List<Choice> choose(List<String> texts, List<String> tags, int most, Monitor monitor);
}
