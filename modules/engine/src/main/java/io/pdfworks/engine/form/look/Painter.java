package io.pdfworks.engine.form.look;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.form.fields.Choice;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.form.fields.Kind;
import io.pdfworks.engine.form.fields.Stored;
import io.pdfworks.engine.form.fields.Toggle;
import io.pdfworks.engine.form.fields.Widget;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Gives widgets the appearances that their fields' values call for. */
public final class Painter {
  /** What a box of a whole page shows in small type, and all that a paragraph may have. */
  private static final int MOST_SHOWN = 10_000;

  /** With narrower margins and closer lines, type that is this much larger may still fit. */
  private static final double TIGHTER_SETTING = 1.1;

  private final COSDictionary form;
  private final Pens pens;
  private final Warnings warnings;

  /**
   * @param form the /AcroForm dictionary
   */
  public Painter(COSDictionary form, Pens pens, Warnings warnings) {
    this.form = form;
    this.pens = pens;
    this.warnings = warnings;
  }

  /** Whether the widget shows something that {@link #paint} could not make again. */
  public boolean wouldLoseLook(Widget widget) {
    FieldNode node = widget.node();
    return widget.normalAppearance() instanceof COSStream
        && (!node.kind().holdsValue()
            || node.hasScript(COSName.F)
            || node.get(COSName.RV) != null
            || !pens.canWrite(node, valueOf(node)));
  }

  /** For any widget but a check box or a radio button. */
  public Fit paint(Widget widget) {
    Box box = widget.box();
    if (box == null) {
      return Fit.WHOLE;
    }
    FieldNode node = widget.node();
    pens.declare(node);
    Frame frame = new Frame(widget, box);
    FieldStyle style = FieldStyle.of(node, form);
    Writing writing =
        switch (node.kind()) {
          case LIST -> list(node, frame, style);
          case TEXT, COMBO -> text(node, valueOf(node), frame, style);
          default ->
              text(
                  node,
                  Text.of(widget.characteristics().getItem(COSName.CA)),
                  frame,
                  style.centered());
        };
    String dividers = node.isComb() ? frame.dividers(node.maxLength()) : "";
    COSDictionary appearances = new COSDictionary();
    appearances.setItem(COSName.N, writing.toAppearance(frame.paint() + dividers));
    widget.dictionary().setItem(COSName.AP, appearances);
    widget.dictionary().removeItem(COSName.AS);
    return fitOf(node, writing);
  }

  /** Whether the appearance that the widget has now leaves out some of its text. */
  public boolean cutsOff(Widget widget) {
    Box box = widget.box();
    FieldNode node = widget.node();
    boolean hasText = node.kind() == Kind.TEXT || node.kind() == Kind.COMBO;
    if (box == null || widget.isHidden() || !hasText || valueOf(node).isBlank()) {
      return false;
    }
    Writing writing = text(node, valueOf(node), new Frame(widget, box), FieldStyle.of(node, form));
    Fit fit = fitOf(node, writing);
    // Other programs do not set a long value smaller: they let it scroll.
    return fit == Fit.CUT_OFF
        || (fit == Fit.SHRUNK && fontSizeShown(widget) > TIGHTER_SETTING * writing.fontSize());
  }

  private static Fit fitOf(FieldNode node, Writing writing) {
    return node.isMultiline() && valueOf(node).length() > MOST_SHOWN ? Fit.CUT_OFF : writing.fit();
  }

  /** 0 where its appearance does not tell. */
  private static double fontSizeShown(Widget widget) {
    Bytes content =
        widget.normalAppearance() instanceof COSStream shown ? Filters.tryDecode(shown) : null;
    if (content != null) {
      for (Operations operations = new Operations(content); operations.next(); ) {
        if (operations.operator().equals("Tf") && operations.count() == 2) {
          return operations.number(1);
        }
      }
    }
    return 0;
  }

  /** Keeps the form's own pictures of on and off, and draws only those that it lacks. */
  public void paint(Toggle toggle, boolean isOn) {
    Widget widget = toggle.widget();
    widget.dictionary().setItem(COSName.AS, isOn ? toggle.state() : Toggle.OFF);
    COSDictionary states = new COSDictionary();
    if (widget.normalAppearance() instanceof COSDictionary given && !(given instanceof COSStream)) {
      states.addAll(given);
    }
    Box box = widget.box();
    if (box == null
        || (states.getDictionaryObject(toggle.state()) instanceof COSStream on
            && on.getLength() > 0)) {
      return;
    }
    Frame frame = new Frame(widget, box);
    boolean isRadio = widget.node().kind() == Kind.RADIO;
    String letter = Text.of(widget.characteristics().getItem(COSName.CA));
    if (letter.isEmpty()) {
      letter = isRadio ? Marks.DOT : Marks.CHECK;
    }
    String off = isRadio && letter.equals(Marks.DOT) ? frame.paintRound() : frame.paint();
    String mark = Marks.draw(letter, frame, FieldStyle.of(widget.node(), form));
    states.setItem(toggle.state(), frame.toAppearance(off + mark, new COSDictionary()));
    if (!(states.getDictionaryObject(Toggle.OFF) instanceof COSStream)) {
      states.setItem(Toggle.OFF, frame.toAppearance(off, new COSDictionary()));
    }
    COSDictionary appearances = new COSDictionary();
    appearances.setItem(COSName.N, states);
    widget.dictionary().setItem(COSName.AP, appearances);
    pens.declare(widget.node());
  }

  private static String valueOf(FieldNode node) {
    String text = Stored.selection(node).stream().map(Choice::label).findFirst().orElse("");
    return node.isPassword() ? "*".repeat(text.codePointCount(0, text.length())) : text;
  }

  private Writing text(FieldNode node, String value, Frame frame, FieldStyle style) {
    String text =
        writable(node, node.isMultiline() ? Wording.shortened(value, MOST_SHOWN) : oneLine(value));
    Writing writing = new Writing(frame, style, pens.forText(node, text, "values"));
    if (node.isMultiline()) {
      return writing.paragraphs(text);
    }
    List<String> letters = node.isComb() ? lettersOf(text) : List.of();
    return letters.isEmpty() || letters.size() > node.maxLength()
        ? writing.line(text)
        : writing.comb(letters, node.maxLength());
  }

  /** Scrolls to the first selected row if that is out of view. */
  private Writing list(FieldNode node, Frame frame, FieldStyle style) {
    List<Choice> options = Stored.options(node);
    List<Choice> selection = Stored.selection(node);
    double inView = frame.innerHeight() / Writing.rowHeight(style);
    int whole = Math.max(1, (int) inView);
    int top = Math.max(0, Math.min(node.number(COSName.TI, 0), options.size() - 1));
    int first =
        selection.stream().mapToInt(options::indexOf).filter(at -> at >= 0).min().orElse(top);
    int last = selection.stream().mapToInt(options::indexOf).max().orElse(top);
    if (first < top || last - top >= whole) {
      top = Math.max(0, Math.min(first, options.size() - whole));
      node.holder().dictionary().setInt(COSName.TI, top);
    }
    List<Choice> shown =
        options.subList(top, (int) Math.min(options.size(), top + Math.ceil(inView)));
    List<String> labels = shown.stream().map(row -> writable(node, oneLine(row.label()))).toList();
    Writing writing =
        new Writing(frame, style, pens.forText(node, String.join("\n", labels), "values"));
    return writing.rows(labels, row -> selection.contains(shown.get(row)));
  }

  /**
   * Values that are given have been checked, but what the form came with may have any character.
   */
  private String writable(FieldNode node, String given) {
    String text = given.replace('\t', ' ');
    if (pens.canWrite(node, text)) {
      return text;
    }
    warnings.add(
        Warnings.Code.FIELDS_REDRAWN,
        "The field "
            + Wording.quoted(node.fullName())
            + " has characters that no font here has. It keeps them, but shows “?” in their place.");
    StringBuilder shown = new StringBuilder();
    lettersOf(text).forEach(letter -> shown.append(pens.canWrite(node, letter) ? letter : "?"));
    return shown.toString();
  }

  private static String oneLine(String text) {
    return Wording.shortened(text, MOST_SHOWN).replace('\n', ' ');
  }

  /** A combining accent stays with its letter. */
  private static List<String> lettersOf(String text) {
    List<String> letters = new ArrayList<>();
    for (int start = 0, end = 0; start < text.length(); start = end) {
      end += Character.charCount(text.codePointAt(start));
      while (end < text.length() && text.charAt(end) >= 0x300 && text.charAt(end) < 0x370) {
        end++;
      }
      letters.add(text.substring(start, end));
    }
    return letters;
  }
}
