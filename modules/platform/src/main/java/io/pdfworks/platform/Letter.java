package io.pdfworks.platform;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A mail, as plain words. Whatever they hold is escaped when it is sent.
 *
 * @param link where it leads, below its paragraphs
 * @param matter for a mail that is sent on a user's behalf, which staff do not read
 */
public record Letter(
    String to,
    String subject,
    List<String> paragraphs,
    @Nullable Link link,
    @Nullable Matter matter) {
  /**
   * @param path on this server
   * @param opensAnAccount whether whoever follows it can get at someone's files
   */
  public record Link(String label, String path, boolean opensAnAccount) {}

  /**
   * @param title ends the subject, but not in the log
   * @param reference by which the sender knows the letter, should it prove {@link Undeliverable}
   */
  public record Matter(
      String title,
      @Nullable String replyTo,
      @Nullable UUID reference,
      @Nullable Enclosure enclosure) {}

  /**
   * A document to attach. It is read only as the mail goes, and never for a mail that goes to disk.
   */
  public record Enclosure(UUID owner, UUID document) {}

  /** Published in the transaction that gives up on a letter. */
  public record Undeliverable(UUID reference, String address) {}

  public static Letter of(String to, String subject, String... paragraphs) {
    return new Letter(to, subject.replaceAll("\\p{Cntrl}", " "), List.of(paragraphs), null, null);
  }

  public Letter linkingTo(String label, String path) {
    return new Letter(to, subject, paragraphs, new Link(label, path, false), matter);
  }

  /** Staff who read the mail log are not shown such a link. */
  public Letter admittingBy(String label, String path) {
    return new Letter(to, subject, paragraphs, new Link(label, path, true), matter);
  }

  public Letter about(Matter what) {
    return new Letter(to, subject, paragraphs, link, what);
  }

  @Override
  public String toString() {
    return "Letter[hidden]";
  }
}
