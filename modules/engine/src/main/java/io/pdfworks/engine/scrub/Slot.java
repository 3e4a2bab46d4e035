package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Text;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * A string or a name that may hold somebody's words.
 *
 * @param put takes what is to stand there instead, or null to drop the entry
 */
record Slot(Part owner, Kind kind, COSBase value, Consumer<@Nullable COSBase> put) {
  /** How a match has to be taken out. */
  enum Kind {
    TEXT,
    /** In which a plus sign may stand for a space. */
    ADDRESS,
    RICH_TEXT,
    /** Others refer to it, so it must stay unique, and change alike everywhere. */
    IDENTIFIER,
    /** Identifiers, joined by dots. */
    FIELD_NAME,
    /** Goes with its value. */
    PRIVATE_KEY,
    /** Is whole or gone, and goes only for a term: a pattern would match them all. */
    DATE
  }

  /** One char for each byte. */
  String bytes() {
    return Objects.requireNonNull(Text.keyOf(value));
  }

  void putBytes(String bytes) {
    put.accept(value instanceof COSName ? Text.keyToName(bytes) : Text.keyToString(bytes));
  }
}
