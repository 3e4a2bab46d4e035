package io.pdfworks.platform;

import java.io.IOException;
import java.util.Optional;
import org.springframework.core.io.InputStreamSource;

/** Gives mail its attachments. Documents come after this module, so they implement it. */
public interface Enclosures {
  record File(String name, String mediaType, InputStreamSource content) {}

  /** Empty once it has been shredded. */
  Optional<File> open(Letter.Enclosure enclosure) throws IOException;
}
