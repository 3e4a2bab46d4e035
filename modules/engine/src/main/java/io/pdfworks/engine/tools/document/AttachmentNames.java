package io.pdfworks.engine.tools.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Wording;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Hands out names that any file system takes, no two alike even where case does not count. */
final class AttachmentNames {
  /** With an extension and a number, this fits 255 bytes in any script. */
  private static final int LONGEST_STEM = 70;

  private static final int LONGEST_EXTENSION = 12;
  private static final String WINDOWS_DEVICES = "(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?";

  /** For each name that is taken, the last number that was tried after it. */
  private final Map<String, Integer> taken = new HashMap<>();

  String claim(String path) {
    String base = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    String whole = FileNames.safe(MetadataField.printable(base), Integer.MAX_VALUE);
    int dot = whole.lastIndexOf('.');
    int cut = dot > 0 && whole.length() - dot <= LONGEST_EXTENSION ? dot : whole.length();
    String extension = cut == whole.length() - 1 ? "" : whole.substring(cut);
    // A name that fits as it is stays whole.
    boolean fits = whole.getBytes(UTF_8).length <= 3 * LONGEST_STEM;
    String stem = Wording.shortened(whole.substring(0, cut), fits ? cut : LONGEST_STEM);
    if (stem.isEmpty() || stem.toLowerCase(Locale.ROOT).matches(WINDOWS_DEVICES)) {
      stem = stem.isEmpty() ? "attachment" : "_" + stem;
    }
    String name = stem + extension;
    String key = name.toLowerCase(Locale.ROOT);
    while (taken.putIfAbsent(name.toLowerCase(Locale.ROOT), 1) != null) {
      name = stem + " (" + taken.merge(key, 1, Integer::sum) + ")" + extension;
    }
    return name;
  }
}
