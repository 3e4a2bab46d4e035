package io.pdfworks.platform;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The things that have a public id: a prefix, then the row's UUIDv7 in Crockford Base32. */
public enum IdKind {
  USER("usr_"),
  WORKSPACE("wsp_"),
  SESSION("ses_"),
  INVITATION("ivt_"),
  AUDIT_ENTRY("aud_"),
  MAIL("eml_"),
  KEY("key_"),
  DOCUMENT("doc_"),
  JOB("job_"),
  BATCH("bat_"),
  ENDPOINT("whe_"),
  DELIVERY("whd_"),
  EVENT("evt_"),
  ENVELOPE("env_"),
  RECIPIENT("rcp_"),
  TEMPLATE("tpl_"),
  REQUEST("req_");

  private static final NoArgGenerator UUID_V7 = Generators.timeBasedEpochGenerator();
  private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int DIGITS = 26;

  /** 26 digits hold 130 bits, so the first is 7 at most. */
  private static final Pattern ENCODED = Pattern.compile("(?i)[0-7][0-9A-HJKMNP-TV-Z]{25}");

  private final String prefix;

  IdKind(String prefix) {
    this.prefix = prefix;
  }

  /** A UUID that sorts after all that this process made before. */
  public static UUID newUuid() {
    return UUID_V7.generate();
  }

  public String format(UUID id) {
    long high = id.getMostSignificantBits();
    long low = id.getLeastSignificantBits();
    char[] digits = new char[DIGITS];
    for (int i = DIGITS - 1; i >= 0; i--) {
      digits[i] = ALPHABET.charAt((int) (low & 31));
      low = (low >>> 5) | (high << 59);
      high >>>= 5;
    }
    return prefix + new String(digits);
  }

  public Optional<UUID> parse(String text) {
    if (!text.startsWith(prefix) || !ENCODED.matcher(text.substring(prefix.length())).matches()) {
      return Optional.empty();
    }
    long high = 0;
    long low = 0;
    for (int i = prefix.length(); i < text.length(); i++) {
      high = (high << 5) | (low >>> 59);
      low = (low << 5) | ALPHABET.indexOf(Character.toUpperCase(text.charAt(i)));
    }
    return Optional.of(new UUID(high, low));
  }

  /** Reads an id from a request. A malformed one is as unknown as any other. */
  public UUID require(String text) {
    return parse(text).orElseThrow(this::notFound);
  }

  /** The id that a page of a list, newest first, starts before. */
  public UUID before(@Nullable String cursor) {
    return cursor == null || cursor.isEmpty()
        ? new UUID(-1, -1) // PostgreSQL compares UUIDs as unsigned numbers.
        : parse(cursor)
            .orElseThrow(() ->
                ApiException.invalid(
                    "cursor", "cursor must be the nextCursor of an earlier page."));
  }

  /** The same answer whether the id was never used or is someone else's. */
  public ApiException notFound() {
    return new ApiException(
        ErrorCode.NOT_FOUND,
        "There is no such %s. Check the id, which starts with %s, and that the key is its owner's."
            .formatted(name().toLowerCase(Locale.ROOT), prefix));
  }
}
