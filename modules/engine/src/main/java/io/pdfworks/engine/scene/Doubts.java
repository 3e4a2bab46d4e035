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

  void weigh(Operations op) {
    String operator = op.operator();
    int strings = strings(op);
    if (operator.equals("BX") || operator.equals("EX")) {
      compatibilitySections += operator.equals("BX") ? 1 : -1;
    }
    if (!Operators.exists(operator)) {
      weighUnknown(strings);
    } else if (Operators.showsText(operator)) {
      if (strings > 1 && !operator.equals("TJ")) {
        throw new UnreadableContentException("has text that viewers show differently", false);
      }
    } else if (Operators.takesProperties(operator)) {
      takeNotes(op);
    } else if (strings > 0 && !operator.equals("BI")) {
      asides.noteComment();
    }
  }

  /**
   * @param isBalanced whether it closed all that it opened
   */
  void conclude(Operations op, boolean isDamaged, boolean isBalanced) {
    if (op.hasRunOn() || strings(op) > 0 || (isDamaged && (op.isMalformed() || !isBalanced))) {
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

  private static int strings(Operations op) {
    int strings = 0;
    for (int at = 0; at < op.count(); at++) {
      strings += op.isString(at) ? 1 : 0;
    }
    return strings;
  }
}
