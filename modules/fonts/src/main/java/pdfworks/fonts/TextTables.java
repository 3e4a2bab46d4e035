package pdfworks.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.optimaize.langdetect.profiles.BuiltInLanguages;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What segmenting needs, in forms that the engine reads without parsing. It describes them. */
final class TextTables {
  /** Told by their script, or so like a larger neighbour that they would be taken for it. */
  private static final Set<String> LEFT_OUT = Set.of("ja", "ko", "zh", "an", "ast", "oc", "wa");

  /** The share that a run of letters is taken to have in a language that never shows it. */
  private static final double UNSEEN = 5e-5;

  private static final int POINTS_PER_NAT = 16;

  private TextTables() {}

  static void writeTo(Path folder) throws IOException {
    Files.write(folder.resolve("cl100k.bin"), tokens());
    Files.write(folder.resolve("languages.bin"), languages());
  }

  private static byte[] tokens() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (String line : read("/com/knuddels/jtokkit/cl100k_base.tiktoken").lines().toList()) {
      byte[] token = Base64.getDecoder().decode(line.substring(0, line.indexOf(' ')));
      out.write(token.length);
      out.write(token);
    }
    return out.toByteArray();
  }

  private static byte[] languages() throws IOException {
    List<String> tags =
        BuiltInLanguages.getLanguages().stream()
            .map(locale -> locale.getLanguage())
            .filter(tag -> !LEFT_OUT.contains(tag))
            .sorted()
            .toList();
    SortedMap<String, SortedMap<Integer, Double>> shares = new TreeMap<>();
    for (int language = 0; language < tags.size(); language++) {
      JsonObject profile = Json.parse(read("/languages/" + tags.get(language))).asObject();
      for (JsonObject.Member run : profile.get("freq").asObject()) {
        String letters =
            run.getName().replace('İ', 'i').toLowerCase(Locale.ROOT).replace('\u06cc', '\u064a');
        double all = profile.get("n_words").asArray().get(letters.length() - 1).asDouble();
        shares
            .computeIfAbsent("\0".repeat(3 - letters.length()) + letters, _ -> new TreeMap<>())
            .merge(language, run.getValue().asDouble() / all, Double::sum);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeBytes(String.join(" ", tags) + " \n");
    for (Map.Entry<String, SortedMap<Integer, Double>> run : shares.entrySet()) {
      out.writeChars(run.getKey());
      out.write(run.getValue().size());
      for (Map.Entry<Integer, Double> share : run.getValue().entrySet()) {
        out.write(share.getKey());
        out.write((int) Math.round(POINTS_PER_NAT * StrictMath.log1p(share.getValue() / UNSEEN)));
      }
    }
    return bytes.toByteArray();
  }

  private static String read(String resource) throws IOException {
    try (InputStream in = Objects.requireNonNull(TextTables.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
