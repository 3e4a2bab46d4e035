package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.content.Operators;
import io.pdfworks.engine.cos.Text;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;

/**
 * Notes what content holds beside its drawing. Where that could be text which some viewer shows and
 * the tracer does not, the content is refused.
 */
final class Doubts {
  private final Asides asides;
  private int compatibilitySections;

  Doubts(Asides asides) {
    this.asides = asides;
  }

  /** For an operation that has strings. */
  void weighStrings(Operations op) {
    String operator = op.operator();
    if (Operators.showsText(operator)) {
      if (op.strings() > 1 && !operator.equals("TJ")) {
        throw new UnreadableContentException("has text that viewers show differently", false);
      }
    } else if (Operators.takesProperties(operator)) {
      takeNotes(op);
    } else if (!operator.equals("BI")) {
      asides.noteComment();
    }
  }

  /** For an operation that the tracer has no use for. */
  void weighOther(Operations op) {
    String operator = op.operator();
    if (operator.equals("BX") || operator.equals("EX")) {
      compatibilitySections += operator.equals("BX") ? 1 : -1;
    } else if (!Operators.exists(operator)) {
      weighUnknown(op.strings());
    }
  }

  /**
   * @param isBalanced whether it closed all that it opened
   */
  void conclude(Operations op, boolean isDamaged, boolean isBalanced) {
    if (op.hasRunOn() || op.strings() > 0 || (isDamaged && (op.isMalformed() || !isBalanced))) {
      throw new UnreadableContentException("is cut off", false);
    }
    if (op.hasPassedComment()) {
      asides.noteComment();
    }
    if (isDamaged || op.isMalformed()) {
      asides.noteJunk();
    }
  }

  private void weighUnknown(int strings) {
    if (compatibilitySections > 0) {
      asides.noteComment();
    } else if (strings == 0) {
      asides.noteJunk();
    } else {
      throw new UnreadableContentException("has text with an operator that PDF lacks", false);
    }
  }

  private void takeNotes(Operations op) {
    for (int at = 0; at < op.count(); at++) {
      byte[] string = op.string(at);
      if (string != null && !COSName.LANG.equals(op.name(at - 1))) {
        asides.add(Text.of(new COSString(string)));
      }
    }
  }
}
