package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.jspecify.annotations.Nullable;

/** A dictionary of the field tree, with all that it inherits. Compare by identity. */
public final class FieldNode {
  private final COSBase reference;
  private final COSDictionary dictionary;
  private final @Nullable FieldNode parent;
  private final boolean isListed;
  private final int depth;

  FieldNode(
      COSBase reference, COSDictionary dictionary, @Nullable FieldNode parent, boolean isListed) {
    this.reference = reference;
    this.dictionary = dictionary;
    this.parent = parent;
    this.isListed = isListed;
    depth = parent == null ? 0 : parent.depth + 1;
  }

  public COSBase reference() {
    return reference;
  }

  public COSDictionary dictionary() {
    return dictionary;
  }

  public @Nullable FieldNode parent() {
    return parent;
  }

  /** Whether the way down from the form's /Fields led to it when the form was read. */
  public boolean isListed() {
    return isListed;
  }

  int depth() {
    return depth;
  }

  /** This node and those above it. */
  public List<FieldNode> lineage() {
    List<FieldNode> lineage = new ArrayList<>();
    for (FieldNode node = this; node != null; node = node.parent) {
      lineage.add(node);
    }
    return lineage;
  }

  /** The nearest node with a name, which is where the value belongs. */
  public FieldNode holder() {
    return lineage().stream().filter(node -> !node.ownName().isEmpty()).findFirst().orElse(this);
  }

  public String fullName() {
    List<String> parts = new ArrayList<>();
    for (FieldNode node : lineage()) {
      if (!node.ownName().isEmpty()) {
        parts.add(0, node.ownName());
      }
    }
    return String.join(".", parts);
  }

  public @Nullable COSBase get(COSName key) {
    for (FieldNode node = this; node != null; node = node.parent) {
      COSBase value = node.dictionary.getDictionaryObject(key);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  public int number(COSName key, int fallback) {
    return get(key) instanceof COSNumber number ? number.intValue() : fallback;
  }

  public boolean has(Flag flag) {
    return (number(COSName.FF, 0) & flag.mask()) != 0;
  }

  /** A field of no known type takes no value, like a push button. */
  public Kind kind() {
    return switch (Text.of(get(COSName.FT))) {
      case "Tx" -> Kind.TEXT;
      case "Ch" -> has(Flag.COMBO) ? Kind.COMBO : Kind.LIST;
      case "Sig" -> Kind.SIGNATURE;
      case "Btn" -> buttonKind();
      default -> Kind.BUTTON;
    };
  }

  /** 0 for no limit. */
  public int maxLength() {
    return kind() == Kind.TEXT ? Math.max(0, number(COSName.MAX_LEN, 0)) : 0;
  }

  public boolean isMultiline() {
    return kind() == Kind.TEXT && has(Flag.MULTILINE);
  }

  public boolean isPassword() {
    return kind() == Kind.TEXT && has(Flag.PASSWORD);
  }

  public boolean isComb() {
    return has(Flag.COMB) && maxLength() > 0 && !isMultiline();
  }

  /** Whether it has a script for an event: /F to format, /V to validate, /C to calculate. */
  public boolean hasScript(COSName event) {
    return lineage().stream()
        .anyMatch(node -> Cos.child(node.dictionary, COSName.AA).containsKey(event));
  }

  private Kind buttonKind() {
    if (has(Flag.PUSH_BUTTON)) {
      return Kind.BUTTON;
    }
    return has(Flag.RADIO) ? Kind.RADIO : Kind.CHECKBOX;
  }

  private String ownName() {
    return Text.of(dictionary.getItem(COSName.T));
  }
}
