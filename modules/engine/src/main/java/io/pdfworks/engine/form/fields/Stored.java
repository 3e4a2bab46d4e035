package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.Filters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Reads what a text field, a list or a combo box holds and offers. */
public final class Stored {
  private Stored() {}

  public static List<Choice> options(FieldNode node) {
    List<Choice> options = new ArrayList<>();
    for (COSBase option : Cos.items(node.get(COSName.OPT))) {
      List<COSBase> pair = Cos.items(option);
      options.add(
          pair.isEmpty()
              ? Choice.of("")
              : new Choice(textOf(pair.get(0)), textOf(pair.get(pair.size() - 1))));
    }
    return options;
  }

  /** Empty for an empty field. Typed text is one choice that is its own label. */
  public static List<Choice> selection(FieldNode node) {
    COSBase rich = node.get(COSName.RV);
    if (node.kind() == Kind.TEXT && node.get(COSName.V) == null && rich != null) {
      return Stream.of(RichValue.plain(textOf(rich)))
          .filter(text -> !text.isEmpty())
          .map(Choice::of)
          .toList();
    }
    List<Choice> options = node.kind() == Kind.TEXT ? List.of() : options(node);
    // Only /I tells options with the same value apart.
    List<Choice> candidates = new ArrayList<>();
    for (COSBase index : Cos.items(node.get(COSName.I))) {
      int at = Cos.resolve(index) instanceof COSNumber number ? number.intValue() : -1;
      if (at >= 0 && at < options.size()) {
        candidates.add(options.get(at));
      }
    }
    candidates.addAll(options);
    Map<String, Choice> known = new HashMap<>();
    candidates.forEach(option -> known.putIfAbsent(option.value(), option));
    options.forEach(option -> known.putIfAbsent(option.label(), option));
    return Cos.items(node.get(COSName.V)).stream()
        .map(Stored::textOf)
        .filter(value -> !value.isEmpty())
        .map(value -> known.getOrDefault(value, Choice.of(value)))
        .toList();
  }

  /** With every kind of line break as a line feed. */
  public static String withPlainBreaks(String text) {
    return text.replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u2028', '\n')
        .replace('\u2029', '\n');
  }

  /** Long text may be a stream. */
  private static String textOf(COSBase value) {
    if (Cos.resolve(value) instanceof COSInteger number) {
      return Long.toString(number.longValue());
    }
    Bytes data = Cos.resolve(value) instanceof COSStream stream ? Filters.tryDecode(stream) : null;
    return withPlainBreaks(Text.of(data == null ? value : new COSString(data.toArray())));
  }
}
