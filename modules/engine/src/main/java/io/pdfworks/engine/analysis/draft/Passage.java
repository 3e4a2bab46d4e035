package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lines that make one paragraph, and what has been found out about it. Compare by identity. */
public final class Passage implements Part {
  private static final String ENDS_OF_SENTENCES = ".!?:。！？؟";
  private static final String CLOSERS = "\"'”’»)]」』）";

  private final List<TextLine> lines;
  private final @Nullable Tag tag;
  private final Box box;
  private final Look look;
  private final int length;
  private Box column;
  private Role role = Role.BODY;
  private int level;
  private String marker = "";
  private Form.@Nullable Alignment alignment;
  private boolean continues;
  private @Nullable Passage sequel;

  /** There must be a line. */
  public Passage(List<TextLine> lines, @Nullable Tag tag) {
    this.lines = List.copyOf(lines);
    this.tag = tag;
    box = lines.stream().map(TextLine::box).reduce(Box::union).orElseThrow();
    column = box;
    Tally<Look> looks = new Tally<>();
    int characters = 0;
    for (TextLine line : lines) {
      for (Run run : line.runs()) {
        looks.add(run.look(), run.text().length());
        characters += run.text().length();
      }
    }
    look = looks.commonest(Look.PLAIN);
    length = characters;
  }

  /** The lines of both. Where the other starts level with this one's end, those two are one. */
  public Passage followedBy(Passage next) {
    List<TextLine> both = new ArrayList<>(lines);
    next.lines.forEach(line -> addLine(both, line));
    Passage joined = new Passage(both, tag);
    joined.column = column.union(next.column);
    joined.become(role, level, marker);
    return joined;
  }

  /** Onto the last of the lines, if it is level with that. */
  public static void addLine(List<TextLine> lines, TextLine line) {
    int last = lines.size() - 1;
    if (last >= 0 && lines.get(last).isLevelWith(line)) {
      lines.set(last, lines.get(last).followedBy(line));
    } else {
      lines.add(line);
    }
  }

  public List<TextLine> lines() {
    return lines;
  }

  public TextLine first() {
    return lines.get(0);
  }

  public TextLine last() {
    return lines.get(lines.size() - 1);
  }

  public @Nullable Tag tag() {
    return tag;
  }

  @Override
  public Box box() {
    return box;
  }

  /** That of most of its text. */
  public Look look() {
    return look;
  }

  public double size() {
    return look.size();
  }

  /** In characters. */
  public int length() {
    return length;
  }

  public String text() {
    return lines.stream().map(TextLine::text).collect(Collectors.joining(" "));
  }

  /** How much of its text has the trait, from 0 to 1. */
  public double share(Trait trait) {
    int having = 0;
    for (TextLine line : lines) {
      for (Run run : line.runs()) {
        having += run.look().is(trait) ? run.text().length() : 0;
      }
    }
    return (double) having / length;
  }

  public boolean is(TextLine.Kind kind) {
    return first().kind() == kind;
  }

  public boolean isInCapitals() {
    String text = text();
    return text.chars().noneMatch(c -> Scripts.isSmall((char) c))
        && text.chars().anyMatch(c -> Scripts.isCapital((char) c));
  }

  /** Whether dots lead to a page's number, as in a table of contents. */
  public boolean hasLeader() {
    String text = last().text();
    return text.contains(".....") || text.contains(". . . .") || text.contains("……");
  }

  /** Whether each line has as much room on one side as on the other, and they are not all flush. */
  public boolean isCentred() {
    double least = Double.MAX_VALUE;
    double most = 0;
    for (TextLine line : lines) {
      if (Math.abs(before(line) - after(line)) > Math.min(size(), column.width() / 12)) {
        return false;
      }
      least = Math.min(least, before(line));
      most = Math.max(most, before(line));
    }
    return lines.size() == 1
        ? most > Math.min(2 * size(), column.width() / 8)
        : most - least > 0.6 * size();
  }

  public boolean isRightToLeft() {
    return 2 * lines.stream().filter(TextLine::isRightToLeft).count() > lines.size();
  }

  /** A closing quotation mark or a footnote's number may follow the full stop. */
  public boolean endsSentence() {
    List<Run> runs = last().runs();
    Run end = runs.get(runs.size() - 1);
    String text = last().text();
    int at =
        text.length()
            - 1
            - (runs.size() > 1 && end.look().is(Trait.RAISED) ? end.text().length() : 0);
    while (at > 0 && CLOSERS.indexOf(text.charAt(at)) >= 0) {
      at--;
    }
    return ENDS_OF_SENTENCES.indexOf(text.charAt(at)) >= 0;
  }

  /** Of this only the left and right edges count. */
  public Box column() {
    return column;
  }

  public void setColumn(Box column) {
    this.column = column;
  }

  /** How far from its column's edge the line starts. */
  public double before(TextLine line) {
    return isRightToLeft()
        ? column.right() - line.box().right()
        : line.box().left() - column.left();
  }

  /** How far short of its column's other edge the line ends. */
  public double after(TextLine line) {
    return column.width() - before(line) - line.box().width();
  }

  /** Null where only its own lines can tell. */
  public Form.@Nullable Alignment alignment() {
    return alignment;
  }

  public void align(Form.Alignment alignment) {
    this.alignment = alignment;
  }

  public Role role() {
    return role;
  }

  public int level() {
    return level;
  }

  /** Its first line starts with this. */
  public String marker() {
    return marker;
  }

  public boolean isItem() {
    return role == Role.BULLETED || role == Role.NUMBERED;
  }

  public void become(Role role) {
    become(role, 0, "");
  }

  public void become(Role role, int level, String marker) {
    this.role = role;
    this.level = level;
    this.marker = marker;
  }

  public boolean continues() {
    return continues;
  }

  /** The passage with which its paragraph goes on. */
  public @Nullable Passage sequel() {
    return sequel;
  }

  public void goOnIn(Passage rest) {
    sequel = rest;
    rest.continues = true;
    rest.become(role, level, "");
  }
}
