package io.pdfworks.engine.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Utf8;
import io.pdfworks.engine.cos.Utf8Encoder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Text inside XML in UTF-8, where the XML has one char for each byte. */
public final class XmlText {
  private static final Map<String, String> ENTITIES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
  private static final String CDATA_START = "<![CDATA[";
  private static final String CDATA_END = "]]>";
  private static final int LONGEST_ENTITY = 10;

  private XmlText() {}

  public static String escape(String text) {
    String escaped =
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;")
            .replace("\r", "&#13;");
    return new String(Utf8Encoder.of(escaped), ISO_8859_1);
  }

  static String unescape(String xml) {
    String text = Utf8.decodeOrKeep(xml.trim());
    if (text.startsWith(CDATA_START) && text.endsWith(CDATA_END)) {
      return text.substring(CDATA_START.length(), text.length() - CDATA_END.length());
    }
    return withoutEntities(text);
  }

  public static String withoutEntities(String text) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      String name = text.charAt(at) == '&' ? entityAt(text, at + 1) : "";
      String meaning = name.isEmpty() ? null : meaningOf(name);
      if (meaning == null) {
        plain.append(text.charAt(at));
      } else {
        plain.append(meaning);
        at += name.length() + 1;
      }
    }
    return plain.toString();
  }

  /** The name of the entity whose ampersand stands before the start; empty if there is none. */
  public static String entityAt(String text, int start) {
    String ahead = text.substring(start, Math.min(text.length(), start + LONGEST_ENTITY));
    return ahead.substring(0, Math.max(0, ahead.indexOf(';')));
  }

  public static @Nullable String meaningOf(String entity) {
    if (!entity.matches("#[0-9]{1,7}|#x[0-9a-fA-F]{1,6}")) {
      return ENTITIES.get(entity);
    }
    boolean isHex = entity.charAt(1) == 'x';
    int code = Integer.parseInt(entity.substring(isHex ? 2 : 1), isHex ? 16 : 10);
    boolean isSurrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
    return isSurrogate || code > Character.MAX_CODE_POINT
        ? null
        : new String(Character.toChars(code));
  }
}
