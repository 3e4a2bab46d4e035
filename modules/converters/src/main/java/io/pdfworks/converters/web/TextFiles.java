package io.pdfworks.converters.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.run.Wording;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** Reads text in whatever encoding it was saved in. */
public final class TextFiles {
  /** As Base64, this still fits one message to the browser. */
  static final long MOST_BYTES = 64L << 20;

  private static final int HEAD_BYTES = 64 << 10;
  private static final Charset WESTERN = Charset.forName("windows-1252");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?i)(?:<meta\\s[^<>]{0,200}charset|<\\?xml\\s[^<>]{0,50}encoding)\\s*=\\s*[\"']?(\\w[\\w-]*)");

  private static final Pattern FOREIGN_WORD = Pattern.compile("[\\x80-\\xff]{4}");

  /** What browsers take these labels to mean, and the detector's usual slip. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "ISO-8859-1", "windows-1252",
          "US-ASCII", "windows-1252",
          "ISO-8859-9", "windows-1254",
          "x-MacCyrillic", "windows-1251",
          "GB2312", "GB18030",
          "Shift_JIS", "windows-31j",
          "EUC-KR", "x-windows-949");

  private TextFiles() {}

  /** Refuses a file that is too large, blank, or not text. The name is for messages. */
  public static String read(Path file, String name) throws IOException {
    if (Files.size(file) > MOST_BYTES) {
      throw refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          name,
          "is larger than %s, which is the limit for a page. Convert it in parts."
              .formatted(Wording.size(MOST_BYTES)));
    }
    String text = decode(Files.readAllBytes(file), !MarkdownPage.isNamed(name));
    if (text.isBlank()) {
      throw refusal(ToolException.Code.EMPTY_FILE, name, "is empty. Save it again.");
    }
    if (text.chars().limit(HEAD_BYTES).filter(c -> c < '\t').count()
        > 1 + Math.min(text.length(), HEAD_BYTES) / 100) {
      throw refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          name,
          "is not text. Choose an HTML or Markdown file.");
    }
    if (text.substring(0, Math.min(text.length(), 1000))
        .matches("(?is)(from|mime-version):.*multipart/related.*")) {
      throw refusal(
          ToolException.Code.UNSUPPORTED_FILE_TYPE,
          name,
          "is a web archive (MHTML). Save the page as “Webpage, Complete”, and zip it with its folder.");
    }
    return text;
  }

  static ToolException refusal(ToolException.Code code, String name, String predicate) {
    return new ToolException(code, "file[0]", Wording.quoted(name) + " " + predicate);
  }

  static byte[] asUtf8(byte[] bytes, boolean isHtml) {
    return strictly(bytes, UTF_8).isPresent() ? bytes : decode(bytes, isHtml).getBytes(UTF_8);
  }

  static Optional<String> strictly(byte[] bytes, Charset charset) {
    try {
      return Optional.of(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException _) {
      return Optional.empty();
    }
  }

  private static String decode(byte[] bytes, boolean isHtml) {
    String text = new String(bytes, charsetOf(bytes, isHtml));
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }

  /** The bytes outrank a declaration, which editors leave as it is when they save anew. */
  private static Charset charsetOf(byte[] bytes, boolean isHtml) {
    String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1);
    if (head.matches("(?s)(\u00ff\u00fe|[^\0]\0[^\0]\0).*")
        && !head.startsWith("\u00ff\u00fe\0\0")) {
      return UTF_16LE;
    }
    if (head.matches("(?s)(\u00fe\u00ff|\0[^\0]\0[^\0]).*")) {
      return UTF_16BE;
    }
    if (!head.contains("\u001b$") && isMostlyUtf8(bytes)) {
      return UTF_8;
    }
    Matcher declaration = DECLARATION.matcher(head);
    Charset declared = isHtml && declaration.find() ? named(declaration.group(1), UTF_8) : UTF_8;
    return declared.name().startsWith("UTF") ? detected(bytes) : declared;
  }

  /** Another encoding's letters hardly ever pass for UTF-8, and a stray byte spoils only itself. */
  private static boolean isMostlyUtf8(byte[] bytes) {
    return new String(bytes, UTF_8).chars().map(c -> c == 0xfffd ? -3 : c > 0x7f ? 1 : 0).sum()
        >= 0;
  }

  private static Charset detected(byte[] bytes) {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    String name = detector.getDetectedCharset();
    Charset guess = name == null ? WESTERN : named(name, WESTERN);
    // A few accents among Latin letters pass for Greek or Cyrillic, whose words have no Latin.
    boolean isAlphabet = guess.canEncode() && guess.newEncoder().maxBytesPerChar() == 1;
    return isAlphabet && !FOREIGN_WORD.matcher(new String(bytes, ISO_8859_1)).find()
        ? WESTERN
        : guess;
  }

  private static Charset named(String label, Charset otherwise) {
    String name = Charset.forName(label, otherwise).name();
    return Charset.forName(SUPERSETS.getOrDefault(name, name));
  }
}
