package io.pdfworks.engine.form;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.Flag;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.look.Pens;
import io.pdfworks.engine.run.Wording;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a given value means for one field, and refuses what the field cannot hold. */
public final class Admission {
  /** A book's worth. */
  private static final int LONGEST_VALUE = 500_000;

  private static final int CHOICES_LISTED = 20;

  private static final List<String> NOTHING = List.of("", "off");

  private final Field field;
  private final Pens pens;
  private final List<Choice> choices;
  private final List<Choice> current;

  public Admission(Field field, Pens pens) {
    this.field = field;
    this.pens = pens;
    choices = field.choices();
    current = field.selection();
  }

  /**
   * What the field would hold. What it holds already is never refused, so exports can come back.
   */
  public List<Choice> of(Given given, String param) {
    boolean isCurrent = given.texts().equals(current.stream().map(Choice::value).toList());
    if (isCurrent && !field.isYesOrNo()) {
      return current;
    }
    List<Choice> selection = read(given.texts(), param);
    if (field.node().has(Flag.READ_ONLY) && !selection.equals(current)) {
      throw refusal(param, "is read-only. Leave it out.");
    }
    return selection;
  }

  /** Whether the value is one of the choices. */
  boolean offers(Given given) {
    return given.texts().size() == 1 && find(given.texts().get(0)) != null;
  }

  private List<Choice> read(List<String> texts, String param) {
    if (texts.isEmpty()) {
      return List.of();
    }
    if (field.takesSeveral()) {
      Set<Choice> picked = new LinkedHashSet<>();
      texts.forEach(text -> itemsOf(text).forEach(item -> picked.add(pick(item, param))));
      return picked.equals(new HashSet<>(current)) ? current : List.copyOf(picked);
    }
    if (texts.size() > 1) {
      throw refusal(param, "takes one value, and was given " + texts.size() + ".");
    }
    String text = texts.get(0);
    return switch (field.kind()) {
      case TEXT -> typed(text, param);
      case CHECKBOX, RADIO -> toggled(text, param);
      case COMBO, LIST -> chosen(text, param);
      case SIGNATURE ->
          throw refusal(
              param,
              "is for a digital signature and takes no value. To put a signature there, use a “signature” edit.");
      case BUTTON -> throw refusal(param, "is a button and takes no value. Leave it out.");
    };
  }

  private List<Choice> typed(String given, String param) {
    String text = field.node().isMultiline() ? given : given.replace('\n', ' ');
    int length = text.codePointCount(0, text.length());
    int most =
        field.node().maxLength() > 0
            ? Math.min(field.node().maxLength(), LONGEST_VALUE)
            : LONGEST_VALUE;
    if (length > most) {
      throw refusal(
          param,
          "takes "
              + Wording.count(most, "character")
              + " at most, and was given "
              + length
              + ". Shorten the value.");
    }
    try {
      pens.requireWritable(field.node(), field.node().isPassword() ? "*" : text, param);
    } catch (ToolException e) {
      throw refusal(param, "cannot show this value. " + e.getMessage());
    }
    return List.of(Choice.of(text));
  }

  private List<Choice> chosen(String text, String param) {
    if (find(text) == null && text.isBlank()) {
      return List.of();
    }
    return find(text) == null && field.takesAnyText()
        ? typed(text, param)
        : List.of(pick(text, param));
  }

  private List<Choice> toggled(String text, String param) {
    // A lone box may export “No” or “0”, and “no” must still leave it empty.
    Choice named = field.isYesOrNo() && Reply.NO.isGivenBy(text) ? null : find(text);
    if (named != null) {
      return List.of(named);
    }
    if (Reply.YES.isGivenBy(text)) {
      List<Choice> yes = choices.size() == 1 ? choices : meaning(Reply.YES);
      return yes.size() == 1 ? yes : List.of(pick(text, param));
    }
    if (Reply.NO.isGivenBy(text) && field.kind() == Kind.CHECKBOX) {
      return List.of();
    }
    List<Choice> no = meaning(Reply.NO);
    if (Reply.NO.isGivenBy(text) && no.size() == 1 && !NOTHING.contains(Names.folded(text))) {
      return no;
    }
    if (NOTHING.contains(Names.folded(text)) || Names.folded(text).equals("false")) {
      return List.of();
    }
    if (field.isYesOrNo()) {
      throw refusal(
          param,
          "is a check box, and "
              + Wording.quoted(text)
              + " neither ticks nor clears it. Give true, yes, x or 1, or false, no or 0.");
    }
    return List.of(pick(text, param));
  }

  /** Buttons are often just numbered, and then “0” and “1” are no answers. */
  private List<Choice> meaning(Reply reply) {
    return choices.stream()
        .filter(choice -> choice.label().length() > 1 && reply.isGivenBy(choice.label()))
        .toList();
  }

  /** A spreadsheet's cell has several choices on lines of their own, or between separators. */
  private List<String> itemsOf(String text) {
    if (find(text) != null) {
      return List.of(text);
    }
    String separator = Stream.of("\n", ";", "|").filter(text::contains).findFirst().orElse(",");
    return Arrays.stream(text.split("[" + separator + "]", -1))
        .filter(item -> !item.isBlank())
        .toList();
  }

  private Choice pick(String text, String param) {
    Choice choice = find(text);
    if (choice != null) {
      return choice;
    }
    List<String> labels = choices.stream().map(Admission::wording).toList();
    List<String> listed = labels.size() > CHOICES_LISTED ? Names.nearest(text, labels) : labels;
    String advice =
        (listed.size() < labels.size()
                ? "The nearest of its " + labels.size() + " are "
                : "Choose from ")
            + Names.quoted(listed)
            + ".";
    throw refusal(
        param,
        "has no choice "
            + Wording.quoted(text)
            + ". "
            + (labels.isEmpty() ? "It has none at all." : advice));
  }

  private static String wording(Choice choice) {
    return choice.label().isBlank() ? choice.value() : choice.label();
  }

  /** By value, by label, and then by either in another case. */
  private @Nullable Choice find(String text) {
    String folded = Names.folded(text);
    List<Predicate<Choice>> tests =
        List.of(
            choice -> choice.value().equals(text),
            choice -> choice.label().equals(text),
            choice -> !folded.isEmpty() && Names.folded(choice.value()).equals(folded),
            choice -> !folded.isEmpty() && Names.folded(choice.label()).equals(folded));
    for (Predicate<Choice> test : tests) {
      Optional<Choice> found = choices.stream().filter(test).findFirst();
      if (found.isPresent()) {
        return found.get();
      }
    }
    return null;
  }

  private ToolException refusal(String param, String predicate) {
    return new ToolException(
        ToolException.Code.INVALID_OPTION,
        param,
        "The field " + field.quotedName() + " " + predicate);
  }
}
