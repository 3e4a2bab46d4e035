package io.pdfworks.engine.scrub;

import io.pdfworks.engine.redact.findings.Place;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a file holds and no page shows.
 *
 * @param page from 1, or 0 where it belongs to no page
 * @param label tells a person what it is; it may quote the file
 * @param data what it holds, if that can be searched
 */
public record Find(Place place, int page, String label, @Nullable COSBase data, Runnable removal) {
  /** An entry of a dictionary. */
  static Find entry(Place place, Part owner, COSName key, String label) {
    COSDictionary dictionary = owner.dictionary();
    return new Find(
        place, owner.page(), label, dictionary.getItem(key), () -> dictionary.removeItem(key));
  }
}
