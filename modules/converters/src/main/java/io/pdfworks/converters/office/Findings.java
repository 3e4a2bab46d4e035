package io.pdfworks.converters.office;

import java.util.List;

/**
 * What can be known of an office file without laying it out.
 *
 * @param links the addresses of the files whose content it would show
 */
public record Findings(Format format, Lock lock, boolean hasMacros, List<String> links) {
  public enum Lock {
    NONE,
    /** The file has been replaced with what the password opened. */
    OPENED,
    /** Only LibreOffice can tell whether the password is right. */
    CLOSED
  }

  Findings with(Lock other) {
    return new Findings(format, other, hasMacros, links);
  }
}
