package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.edit.Upright;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scrub.RichText;
import io.pdfworks.engine.structure.PageFrame;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** What an annotation's dictionary says, with the defaults that viewers assume. */
public record Annotation(COSDictionary dictionary) {
  public static final int HIDDEN = 2;
  public static final int PRINT = 4;
  public static final int NO_ZOOM = 8;
  public static final int NO_ROTATE = 16;
  public static final int NO_VIEW = 32;

  public static final COSName IN_REPLY_TO = Cos.name("IRT");

  /** How the names of those that we add begin. */
  public static final String OUR_NAMES = "pdfworks-";

  public String subtype() {
    return Text.of(dictionary.getItem(COSName.SUBTYPE));
  }

  public boolean is(String subtype) {
    return subtype().equals(subtype);
  }

  public boolean hasFlag(int anyOf) {
    return (dictionary.getInt(COSName.F, 0) & anyOf) != 0;
  }

  /** Viewers show a reply in its thread, and not on the page. */
  public boolean isReply() {
    return is("Text")
        && dictionary.getCOSDictionary(IN_REPLY_TO) != null
        && !Text.of(dictionary.getItem(COSName.RT)).equals("Group");
  }

  public String text() {
    String plain = Text.of(dictionary.getItem(COSName.CONTENTS));
    String text = plain.isEmpty() ? RichText.shown(dictionary.getItem(COSName.RC)) : plain;
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Whether its text is on the page, and not only in its pop-up. */
  public boolean showsItsText() {
    return is("FreeText") || RubberStamp.isWords(this) || dictionary.getBoolean(COSName.CAP, false);
  }

  /** Ours may have a comment as their subject. Other programs put the name of their tool there. */
  public boolean hasUnseenComment() {
    boolean isOurs = Text.of(dictionary.getItem(COSName.NM)).startsWith(OUR_NAMES);
    return (!showsItsText() && !text().isBlank())
        || (isOurs && !Text.of(dictionary.getItem(COSName.SUBJ)).isBlank());
  }

  public Bounds rect() {
    double[] n = Arrays.copyOf(numbers(COSName.RECT), 4);
    return new Bounds(
        Math.min(n[0], n[2]), Math.min(n[1], n[3]), Math.max(n[0], n[2]), Math.max(n[1], n[3]));
  }

  public void setRect(Bounds rect) {
    setNumbers(COSName.RECT, rect.left(), rect.bottom(), rect.right(), rect.top());
  }

  /** The rectangle less the room that clouds and callouts take. */
  Bounds innerRect() {
    Bounds outer = rect();
    double[] by = Arrays.copyOf(numbers(COSName.RD), 4);
    Bounds inner =
        new Bounds(
            outer.left() + by[0],
            outer.bottom() + by[1],
            outer.right() - by[2],
            outer.top() - by[3]);
    return inner.size() > 0 ? inner : outer;
  }

  /**
   * From its own coordinates to where it is seen. However the page is turned, a note hangs upright
   * from the top left corner of its rectangle.
   */
  public Matrix toSeen(PageFrame frame) {
    if (!hangsUpright()) {
      return Matrix.IDENTITY;
    }
    Bounds rect = rect();
    return Matrix.translation(-rect.left(), -rect.top())
        .then(Matrix.rotation(frame.rotation()))
        .then(Matrix.translation(rect.left(), rect.top()));
  }

  /** In user space. */
  public Bounds seen(PageFrame frame) {
    return rect().toArea().transformed(toSeen(frame)).bounds();
  }

  public void setSeen(Bounds seen, PageFrame frame) {
    if (!hangsUpright()) {
      setRect(seen);
      return;
    }
    Upright box = turned(seen, frame.rotation());
    double height = box.size().height();
    double left = box.toPage().x(0, height);
    double top = box.toPage().y(0, height);
    setRect(new Bounds(left, top - height, left + box.size().width(), top));
  }

  private boolean hangsUpright() {
    return is("Text") || hasFlag(NO_ROTATE);
  }

  /** The box as its text stands in it, in units of user space. */
  public Upright upright(Bounds box) {
    int degrees = Math.floorMod(dictionary.getInt(COSName.ROTATE, 0), 360);
    return turned(box, degrees % 90 == 0 ? degrees : 0);
  }

  /** The box for text that runs that many degrees counter-clockwise. */
  public static Upright turned(Bounds box, int degrees) {
    return Upright.of(box, new PageFrame(new Box(0, 0, 1, 1), degrees, 1));
  }

  /** Its normal appearance in its present state. */
  public @Nullable COSStream appearance() {
    COSDictionary normal = Cos.child(Cos.child(dictionary, COSName.AP), COSName.N);
    if (normal instanceof COSStream form) {
      return form;
    }
    String state = Text.keyOf(dictionary.getItem(COSName.AS));
    COSName only = normal.size() == 1 ? normal.keySet().iterator().next() : COSName.Off;
    return normal.getCOSStream(state == null ? only : Text.keyToName(state));
  }

  /** It may still show nothing in its present state. */
  public boolean hasAppearance() {
    COSDictionary normal = Cos.child(Cos.child(dictionary, COSName.AP), COSName.N);
    return normal instanceof COSStream || normal.size() > 0;
  }

  /** Drops those for other states, which would show the old look. */
  public void setAppearance(COSObject form) {
    COSDictionary ways = new COSDictionary();
    ways.setItem(COSName.N, form);
    dictionary.setItem(COSName.AP, ways);
    dictionary.removeItem(COSName.AS);
  }

  public Paint paint(COSName key, Paint otherwise) {
    return dictionary.getCOSArray(key) == null ? otherwise : Paint.of(numbers(key));
  }

  public void setPaint(COSName key, Paint paint) {
    dictionary.setItem(key, paint.isVisible() ? paint.toArray() : null);
  }

  public double opacity() {
    return Math.max(0, Math.min(1, dictionary.getFloat(COSName.CA, 1)));
  }

  /** Null for the normal one. A highlight darkens the paper and leaves the letters as they are. */
  public @Nullable COSName blendMode() {
    return is("Highlight") ? Cos.name("Multiply") : dictionary.getCOSName(COSName.BM);
  }

  public double lineWidth() {
    COSDictionary style = dictionary.getCOSDictionary(COSName.BS);
    double[] border = numbers(COSName.BORDER);
    double older = border.length > 2 ? border[2] : 1;
    return Math.max(0, style == null ? older : style.getFloat(COSName.W, 1));
  }

  public void setLineWidth(double width) {
    COSDictionary style = new COSDictionary(Cos.child(dictionary, COSName.BS));
    double[] dashes = dashes();
    style.setItem(COSName.W, Decimal.of(width));
    if (dashes.length > 0) {
      style.setItem(COSName.S, COSName.D);
      style.setItem(COSName.D, Decimal.array(dashes));
    }
    dictionary.setItem(COSName.BS, style);
    dictionary.removeItem(COSName.BORDER);
  }

  /** Empty for a solid line. */
  double[] dashes() {
    COSDictionary style = dictionary.getCOSDictionary(COSName.BS);
    List<COSBase> border = Cos.items(dictionary.getItem(COSName.BORDER));
    double[] dashes = numbersOf(style == null && border.size() > 3 ? border.get(3) : null);
    if (style != null && Cos.is(style, COSName.S, COSName.D)) {
      dashes =
          style.containsKey(COSName.D) ? numbersOf(style.getItem(COSName.D)) : new double[] {3};
    }
    boolean isValid =
        Arrays.stream(dashes).allMatch(length -> length >= 0)
            && Arrays.stream(dashes).anyMatch(length -> length > 0);
    return isValid ? dashes : new double[0];
  }

  public double[] numbers(COSName key) {
    return numbersOf(dictionary.getItem(key));
  }

  public void setNumbers(COSName key, double... numbers) {
    dictionary.setItem(key, Decimal.array(numbers));
  }

  public static double[] numbersOf(@Nullable COSBase array) {
    return Cos.items(array).stream()
        .mapToDouble(item -> Cos.resolve(item) instanceof COSNumber n ? n.floatValue() : 0)
        .toArray();
  }
}
