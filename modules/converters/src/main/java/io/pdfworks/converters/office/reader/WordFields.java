package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Link;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows fields, which open and close between runs, and may run over paragraphs. */
final class WordFields {
  private static final Pattern HYPERLINK =
      Pattern.compile("(?is)\\s*HYPERLINK\\s+(?:\"([^\"]+)\"|([^\\\\\\s]\\S*)).*");

  private static final class Field {
    final StringBuilder instruction = new StringBuilder();
    boolean isInResult;
    @Nullable Link link;
  }

  private final Omissions omissions;
  private final Deque<Field> open = new ArrayDeque<>();

  WordFields(Omissions omissions) {
    this.omissions = omissions;
  }

  /** Gives what a tick box or a list of choices shows, since those have no result. */
  String mark(Node fldChar) {
    switch (fldChar.get("fldCharType")) {
      case "begin" -> open.push(new Field());
      case "end" -> open.poll();
      default -> {
        Field field = open.peek();
        if (field != null) {
          field.isInResult = true;
          field.link = linkOf(field.instruction.toString());
        }
      }
    }
    Node box = fldChar.at("ffData", "checkBox");
    if (box.exists()) {
      return box.at("checked").or(box.at("default")).isOn() ? "☒" : "☐";
    }
    Node choices = fldChar.at("ffData", "ddList");
    return choices.all("listEntry").stream()
        .skip(Math.max(0, choices.at("result").number("val", 0)))
        .map(Node::value)
        .findFirst()
        .orElse("");
  }

  void instruct(String text) {
    if (!open.isEmpty()) {
      open.getFirst().instruction.append(text);
    }
  }

  /** The result of a field within another's instruction is not shown. */
  boolean hideText() {
    return open.stream().skip(1).anyMatch(field -> !field.isInResult);
  }

  @Nullable Link link() {
    return open.stream().map(field -> field.link).filter(Objects::nonNull).findFirst().orElse(null);
  }

  @Nullable Link linkOf(String instruction) {
    Matcher link = HYPERLINK.matcher(instruction);
    return link.matches()
        ? omissions.linkTo(Objects.requireNonNullElse(link.group(1), link.group(2)))
        : null;
  }
}
