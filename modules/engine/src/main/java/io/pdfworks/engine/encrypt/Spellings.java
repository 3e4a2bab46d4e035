package io.pdfworks.engine.encrypt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.apache.pdfbox.cos.COSString;

/** Programs disagree on how a password becomes bytes, so a reader tries each way in use. */
public final class Spellings {
  /** What the bytes from 128 up stand for. Before AES-256, programs took the system's code page. */
  private static final List<String> CODE_PAGES =
      List.of(
          // Windows, Western
          "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿"
              + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ",
          // Windows, Central European
          "€\0‚\0„…†‡\0‰Š‹ŚŤŽŹ\0‘’“”•–—\0™š›śťžź\u00a0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00ad®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
              + "ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙",
          // Windows, Cyrillic
          "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\0™љ›њќћџ\u00a0ЎўЈ¤Ґ¦§Ё©Є«¬\u00ad®Ї°±Ііґµ¶·ё№є»јЅѕї"
              + "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя",
          // Windows, Greek
          "€\0‚ƒ„…†‡\0‰\0‹\0\0\0\0\0‘’“”•–—\0™\0›\0\0\0\0\u00a0΅Ά£¤¥¦§¨©\0«¬\u00ad®―°±²³΄µ¶·ΈΉΊ»Ό½ΎΏ"
              + "ΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ\0ΣΤΥΦΧΨΩΪΫάέήίΰαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ\0",
          // Windows, Turkish
          "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0\0\0\0‘’“”•–—˜™š›œ\0\0Ÿ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿"
              + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞßàáâãäåæçèéêëìíîïğñòóôõö÷øùúûüışÿ",
          // Windows, Baltic
          "€\0‚\0„…†‡\0‰\0‹\0¨ˇ¸\0‘’“”•–—\0™\0›\0¯˛\0\u00a0\0¢£¤\0¦§Ø©Ŗ«¬\u00ad®Æ°±²³´µ¶·ø¹ŗ»¼½¾æ"
              + "ĄĮĀĆÄÅĘĒČÉŹĖĢĶĪĻŠŃŅÓŌÕÖ×ŲŁŚŪÜŻŽßąįāćäåęēčéźėģķīļšńņóōõö÷ųłśūüżž˙",
          // Mac OS Roman
          "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø"
              + "¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ");

  private Spellings() {}

  /** The likeliest come first, and each is cut to the length that counts. */
  public static List<byte[]> of(String password) {
    Set<String> spellings = new LinkedHashSet<>();
    String composed = Normalizer.normalize(password, Normalizer.Form.NFC);
    for (String form : List.of(password, SaslPrep.map(password), composed)) {
      spellings.add(utf8(form));
      // PDFDocEncoding, or UTF-16 where that lacks a character.
      spellings.add(new String(new COSString(form).getBytes(), ISO_8859_1));
    }
    spellings.add(utf8(Normalizer.normalize(password, Normalizer.Form.NFD)));
    CODE_PAGES.forEach(page -> inCodePage(composed, page).ifPresent(spellings::add));
    // Latin-1, by programs that keep the low byte of other characters or put a question mark.
    spellings.add(narrowed(composed, c -> c & 0xff));
    spellings.add(narrowed(composed, c -> c <= 0xff ? c : '?'));
    return spellings.stream()
        .map(bytes -> bytes.substring(0, Math.min(bytes.length(), Password.MOST_BYTES)))
        .map(bytes -> bytes.getBytes(ISO_8859_1))
        .toList();
  }

  private static String utf8(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private static Optional<String> inCodePage(String text, String upperHalf) {
    return text.chars().allMatch(c -> c < 0x80 || upperHalf.indexOf(c) >= 0)
        ? Optional.of(narrowed(text, c -> c < 0x80 ? c : 0x80 + upperHalf.indexOf(c)))
        : Optional.empty();
  }

  private static String narrowed(String text, IntUnaryOperator toByte) {
    StringBuilder bytes = new StringBuilder();
    text.chars().forEach(c -> bytes.append((char) toByte.applyAsInt(c)));
    return bytes.toString();
  }
}
