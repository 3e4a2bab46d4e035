package io.pdfworks.engine.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Latin1;
import io.pdfworks.engine.cos.Matrix;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Steps through content one operation at a time. Operands are a flat list of tokens, brackets
 * included. An inline image is the one operation {@code BI}, with its entries as operands.
 */
public final class Operations {
  /** More than any real operation has, and few enough that junk cannot fill memory. */
  private static final int MOST_OPERANDS = 1 << 18;

  private static final int LONGEST_OPERATOR = 3;
  private static final int CACHED_OPERATORS = 509;

  private final Bytes content;
  private final byte[] data;
  private final Tokenizer tokens;
  private final int[] cachedSpellings = new int[CACHED_OPERATORS];
  private final String[] cachedOperators = new String[CACHED_OPERATORS];
  private Token[] kinds = new Token[16];
  private int[] bounds = new int[32];
  private int count;
  private int strings;
  private int start;
  private String operator = "";
  private boolean malformed;
  private @Nullable InlineImage image;

  public Operations(Bytes content) {
    this.content = content;
    data = content.array();
    tokens = new Tokenizer(content);
  }

  /** Whether other content can follow this without becoming part of a string or a comment. */
  public static boolean endsBetweenTokens(Bytes content) {
    Tokenizer tokens = new Tokenizer(content);
    Token last = Token.END;
    for (Token token = tokens.next(); token != Token.END; token = tokens.next()) {
      last = token;
    }
    return last != Token.JUNK && !tokens.inComment;
  }

  /** Moves to the next operation; false at the end. */
  public boolean next() {
    count = 0;
    strings = 0;
    image = null;
    if (!readOperands()) {
      malformed |= count > 0;
      return false;
    }
    start = count == 0 ? tokens.start : bounds[0];
    operator = spelling();
    if (operator.equals("BI")) {
      count = 0;
      malformed |= !readOperands() || !spelling().equals("ID");
      image = new InlineImage(this, content, tokens.end);
      tokens.end = image.end();
      tokens.hasRunOn |= image.lacksEnd();
    }
    return true;
  }

  /** Empty for a word too long to be an operator. */
  public String operator() {
    return operator;
  }

  public int count() {
    return count;
  }

  public Token kind(int operand) {
    return operand >= 0 && operand < count ? kinds[operand] : Token.END;
  }

  /** 0 where the operand is no number. */
  public double number(int operand) {
    return kind(operand) == Token.NUMBER
        ? Literals.number(data, startOf(operand), endOf(operand))
        : 0;
  }

  /** The last six operands. */
  public Matrix matrix() {
    return new Matrix(
        number(count - 6),
        number(count - 5),
        number(count - 4),
        number(count - 3),
        number(count - 2),
        number(count - 1));
  }

  /** How many of the operands are strings. */
  public int strings() {
    return strings;
  }

  public boolean isString(int operand) {
    return kind(operand) == Token.STRING || kind(operand) == Token.HEX_STRING;
  }

  public @Nullable COSName name(int operand) {
    return kind(operand) == Token.NAME
        ? Literals.name(data, startOf(operand), endOf(operand))
        : null;
  }

  public byte @Nullable [] string(int operand) {
    return switch (kind(operand)) {
      case STRING -> Literals.string(data, startOf(operand), endOf(operand));
      case HEX_STRING -> Literals.hexString(data, startOf(operand), endOf(operand));
      default -> null;
    };
  }

  /** Where the operation starts in the content, with its operands. */
  public int start() {
    return start;
  }

  public int end() {
    return tokens.end;
  }

  public int startOf(int operand) {
    return bounds[2 * operand];
  }

  public int endOf(int operand) {
    return bounds[2 * operand + 1];
  }

  /** Whether anything so far was such that viewers may read it differently from one another. */
  public boolean isMalformed() {
    return malformed;
  }

  public boolean hasPassedComment() {
    return tokens.hasPassedComment;
  }

  /** Whether a string or an inline image ran on to the end, and so took in whatever followed. */
  public boolean hasRunOn() {
    return tokens.hasRunOn;
  }

  @Nullable InlineImage inlineImage() {
    return image;
  }

  int firstByteOf(int operand) {
    return data[startOf(operand)];
  }

  /** False if the content ends before an operator. */
  private boolean readOperands() {
    for (Token token = tokens.next(); token != Token.END; token = tokens.next()) {
      if (token == Token.WORD && !isConstant()) {
        return true;
      }
      if (token == Token.JUNK || count == MOST_OPERANDS) {
        malformed = true;
      } else {
        add(token);
      }
    }
    return false;
  }

  private void add(Token token) {
    if (count == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * count);
      bounds = Arrays.copyOf(bounds, 4 * count);
    }
    kinds[count] = token;
    strings += token == Token.STRING || token == Token.HEX_STRING ? 1 : 0;
    bounds[2 * count] = tokens.start;
    bounds[2 * count + 1] = tokens.end;
    count++;
  }

  private boolean isConstant() {
    int length = tokens.end - tokens.start;
    return (length == 4 || length == 5)
        && List.of("true", "false", "null")
            .contains(new String(data, tokens.start, length, ISO_8859_1));
  }

  private String spelling() {
    int length = tokens.end - tokens.start;
    if (length > LONGEST_OPERATOR) {
      malformed = true;
      return "";
    }
    int packed = 0;
    for (int at = tokens.start; at < tokens.end; at++) {
      packed = (packed << 8) | (data[at] & 0xff);
    }
    int slot = packed % CACHED_OPERATORS;
    if (cachedSpellings[slot] != packed || packed == 0) {
      cachedSpellings[slot] = packed;
      cachedOperators[slot] = Latin1.decode(data, tokens.start, length);
    }
    return cachedOperators[slot];
  }
}
