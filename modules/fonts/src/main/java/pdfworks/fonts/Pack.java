package pdfworks.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.util.VersionInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.util.Version;

/**
 * Fills the jar's folder from the packages that package-lock.json pins, unless it is up to date.
 */
public final class Pack {
  private static final List<String> NPM_FILES =
      List.of("package.json", "package-lock.json", ".npmrc");

  /** A bold font above this size is left out, and the engine thickens the regular one instead. */
  private static final long LARGEST_BOLD = 1_000_000;

  private static final Logger FONT_LOG = Logger.getLogger("org.apache.fontbox");

  private final Path folder;
  private final CharacterTables tables = CharacterTables.ofUnicode();
  private final Set<String> licences = new LinkedHashSet<>();

  private Pack(Path folder) {
    this.folder = folder;
  }

  /** Takes the module's folder and the folder to fill. */
  public static void main(String[] arguments) throws Exception {
    Path module = Path.of(arguments[0]);
    Path resources = Path.of(arguments[1]);
    Path folder = resources.resolve("fonts");
    Path stamp = module.resolve("target/packed.sha256");
    String fingerprint = fingerprint(module);
    if (Files.isDirectory(folder)
        && Files.exists(stamp)
        && Files.readString(stamp).equals(fingerprint)) {
      return;
    }
    Files.deleteIfExists(stamp);
    // FontBox warns about tables that nothing here reads.
    FONT_LOG.setLevel(Level.SEVERE);
    Path scratch = module.resolve("target/packages");
    install(module, emptied(scratch));
    AdobeTables.writeTo(emptied(resources));
    TextTables.writeTo(emptied(resources.resolve("text")));
    new Pack(emptied(folder)).fillFrom(scratch.resolve("node_modules/@expo-google-fonts"));
    Files.copy(module.resolve("src/unicode-license.txt"), folder.resolve("unicode-license.txt"));
    // The packages hold nine weights of each font, ten times what is kept.
    emptied(scratch);
    Files.writeString(stamp, fingerprint);
  }

  private void fillFrom(Path packages) throws IOException {
    for (Path file : tree(packages)) {
      String name = file.getFileName().toString();
      if (isKept(file)) {
        addFont(file);
      } else if (name.equals("LICENSE_FONT")) {
        licences.add(Files.readString(file));
      }
    }
    Files.writeString(folder.resolve("OFL.txt"), String.join("\n\n", licences));
    Files.write(folder.resolve("characters.bin"), tables.toBytes());
  }

  /**
   * The Noto fonts only stand in for other scripts in italic text, where the engine slants them.
   */
  private static boolean isKept(Path file) throws IOException {
    String name = file.getFileName().toString();
    String upright = name.startsWith("Noto") ? name : name.replace("_Italic", "");
    return upright.endsWith("_400Regular.ttf")
        || (upright.endsWith("_700Bold.ttf") && Files.size(file) <= LARGEST_BOLD);
  }

  private void addFont(Path file) throws IOException {
    try (TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file))) {
      var glyphs = font.getUnicodeCmapLookup();
      tables.addSet(font.getName(), character -> glyphs.getGlyphId(character) != 0);
      Files.copy(file, folder.resolve(font.getName() + ".ttf"));
    }
  }

  private static void install(Path module, Path scratch) throws IOException, InterruptedException {
    for (String name : NPM_FILES) {
      Files.copy(module.resolve(name), scratch.resolve(name));
    }
    Process npm =
        new ProcessBuilder("npm", "ci", "--loglevel=error")
            .directory(scratch.toFile())
            .inheritIO()
            .start();
    if (npm.waitFor() != 0) {
      throw new IOException("npm could not install the font packages.");
    }
  }

  /** Changes with the fonts, with the Unicode data, with the libraries and with this program. */
  private static String fingerprint(Path module) throws IOException, NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    digest.update(Files.readAllBytes(module.resolve("package-lock.json")));
    digest.update(Files.readAllBytes(module.resolve("pom.xml")));
    digest.update(VersionInfo.ICU_VERSION.toString().getBytes(UTF_8));
    digest.update(Version.getVersion().getBytes(UTF_8));
    for (Path source : tree(module.resolve("src"))) {
      if (Files.isRegularFile(source)) {
        digest.update(Files.readAllBytes(source));
      }
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static Path emptied(Path folder) throws IOException {
    for (Path path : tree(Files.createDirectories(folder)).reversed()) {
      Files.delete(path);
    }
    return Files.createDirectory(folder);
  }

  private static List<Path> tree(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }
}
