package io.pdfworks.platform;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mail, as plain words. Whatever they hold is escaped when it is sent.
 *
 * @param link where it leads, below its paragraphs
 */
public record Letter(String to, String subject, List<String> paragraphs, @Nullable Link link) {
  /**
   * @param path on this server
   * @param opensAnAccount whether whoever follows it can get at someone's files
   */
  public record Link(String label, String path, boolean opensAnAccount) {}

  public static Letter of(String to, String subject, String... paragraphs) {
    return new Letter(to, subject.replaceAll("\\p{Cntrl}", " "), List.of(paragraphs), null);
  }

  public Letter linkingTo(String label, String path) {
    return new Letter(to, subject, paragraphs, new Link(label, path, false));
  }

  /** Staff who read the mail log are not shown such a link. */
  public Letter admittingBy(String label, String path) {
    return new Letter(to, subject, paragraphs, new Link(label, path, true));
  }

  @Override
  public String toString() {
    return "Letter[hidden]";
  }
}
