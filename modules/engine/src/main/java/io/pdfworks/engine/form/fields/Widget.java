package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * One place where a field is shown.
 *
 * @param page its page's place among those that were read, from 1; 0 where no page has it
 */
public record Widget(FieldNode node, int page) {
  private static final int HIDDEN = 2;
  private static final int NO_VIEW = 32;

  public COSDictionary dictionary() {
    return node.dictionary();
  }

  public @Nullable Box box() {
    return Box.of(dictionary(), COSName.RECT);
  }

  public boolean isHidden() {
    return (dictionary().getInt(COSName.F, 0) & (HIDDEN | NO_VIEW)) != 0 || box() == null;
  }

  /** Its colours, caption and rotation. */
  public COSDictionary characteristics() {
    return node.get(COSName.MK) instanceof COSDictionary given ? given : new COSDictionary();
  }

  /** 0, 90, 180 or 270, counter-clockwise in user space. */
  public int rotation() {
    return Math.floorMod(characteristics().getInt(COSName.R, 0) / 90, 4) * 90;
  }

  /** A stream, or for a check box or radio button a dictionary of them by state. */
  public @Nullable COSBase normalAppearance() {
    return Cos.child(dictionary(), COSName.AP).getDictionaryObject(COSName.N);
  }

  /** The name under which its appearances show it as on, if they or /AS tell. */
  @Nullable COSName onState() {
    List<COSName> states = new ArrayList<>();
    for (COSName when : List.of(COSName.N, COSName.D)) {
      COSDictionary byState = Cos.child(Cos.child(dictionary(), COSName.AP), when);
      if (!(byState instanceof COSStream)) {
        states.addAll(byState.keySet());
      }
    }
    if (dictionary().getDictionaryObject(COSName.AS) instanceof COSName shown) {
      states.add(states.contains(shown) ? 0 : states.size(), shown);
    }
    return states.stream().filter(state -> !Toggle.OFF.equals(state)).findFirst().orElse(null);
  }
}
