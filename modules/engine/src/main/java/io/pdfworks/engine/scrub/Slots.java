package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.redact.findings.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Finds the strings and names of a dictionary that are not syntax. An unknown string is text. */
final class Slots {
  private final Part part;
  private final COSDictionary dictionary;
  private final List<Slot> slots = new ArrayList<>();

  private Slots(Part part) {
    this.part = part;
    this.dictionary = part.dictionary();
  }

  /** Each key comes after its value, which is put back under the key that it was found by. */
  static List<Slot> in(Part part) {
    Slots finder = new Slots(part);
    part.dictionary().forEach(finder::addEntry);
    return finder.slots;
  }

  private void addEntry(COSName name, COSBase entry) {
    String key = Text.keyOfName(name);
    boolean isPrivate = Vocabulary.isPrivate(part, key);
    add(key, entry, isPrivate, other -> dictionary.setItem(name, other));
    for (COSArray array : Nesting.arraysIn(entry)) {
      if (!Vocabulary.holdsColorData(array)) {
        addItems(key, array, isPrivate);
      }
    }
    if (isPrivate) {
      slots.add(new Slot(part, Slot.Kind.PRIVATE_KEY, name, _ -> dictionary.removeItem(name)));
    } else if (part.role() == Role.NAMED_LIST || part.role() == Role.ROLE_MAP) {
      addChosen(name, other -> rekey(name, other));
    }
  }

  private void addItems(String key, COSArray array, boolean isPrivate) {
    for (int at = 0; at < array.size(); at++) {
      COSBase item = Cos.resolve(array.get(at));
      if (item instanceof COSString
          || (item instanceof COSName
              && (isPrivate
                  || key.equals("V")
                  || key.equals("C")
                  || part.role() == Role.ROLE_MAP))) {
        add(key, item, isPrivate, putAt(array, at));
      }
    }
    COSBase family = array.size() < 2 ? null : array.getObject(0);
    if (COSName.SEPARATION.equals(family) && array.getObject(1) instanceof COSName ink) {
      addChosen(ink, putAt(array, 1));
    } else if (COSName.DEVICEN.equals(family) && array.getObject(1) instanceof COSArray inks) {
      addInks(inks);
    } else if (key.equals("Components") || key.equals("PrintingOrder")) {
      addInks(array);
    }
  }

  private void addInks(COSArray inks) {
    for (int at = 0; at < inks.size(); at++) {
      if (inks.getObject(at) instanceof COSName ink) {
        addChosen(ink, putAt(inks, at));
      }
    }
  }

  private void add(String key, COSBase entry, boolean isPrivate, Consumer<@Nullable COSBase> put) {
    COSBase value = Cos.resolve(entry);
    if (value instanceof COSString string) {
      String text = Text.of(string);
      if (!text.isEmpty() && (isPrivate || !Vocabulary.isSyntax(part, key, text))) {
        slots.add(new Slot(part, kindOf(key, text), string, put));
      }
    } else if (value instanceof COSName name) {
      if (isPrivate) {
        slots.add(new Slot(part, Slot.Kind.TEXT, name, put));
      } else if (holdsChosenName(key)) {
        addChosen(name, put);
      }
    }
  }

  private void addChosen(COSName name, Consumer<@Nullable COSBase> put) {
    if (!Vocabulary.isName(Text.keyOfName(name))) {
      slots.add(new Slot(part, Slot.Kind.IDENTIFIER, name, put));
    }
  }

  private boolean holdsChosenName(String key) {
    if (part.role() == Role.ROLE_MAP || part.role() == Role.INFO) {
      return true;
    }
    return switch (key) {
      case "Dest", "AS", "OpenAction", "TemplateInstantiated" -> true;
      case "D" -> isJump();
      case "V", "DV", "T", "TU" -> part.place() == Place.FIELDS;
      case "Name" -> part.isAnnotation() || Cos.is(dictionary, COSName.TYPE, COSName.OCG);
      case "S", "C" -> part.place() == Place.TAGS && dictionary.containsKey(COSName.P);
      default -> false;
    };
  }

  private Slot.Kind kindOf(String key, String text) {
    if (Vocabulary.isDate(key, text)) {
      return Slot.Kind.DATE;
    }
    boolean inTree = part.role() == Role.TREE_ROOT || part.role() == Role.TREE_BRANCH;
    return switch (key) {
      case "URI", "Base", "F", "UF" -> Slot.Kind.ADDRESS;
      case "RC", "RV", "MSFT_MathML" ->
          text.trim().startsWith("<") ? Slot.Kind.RICH_TEXT : Slot.Kind.TEXT;
      case "Dest", "OpenAction", "NM", "ID", "Headers" -> Slot.Kind.IDENTIFIER;
      case "Names", "Limits" -> identifierIf(inTree);
      case "D" -> identifierIf(isJump() || part.text(COSName.TYPE).equals("Collection"));
      // The way into an attachment, by its name or by that of its annotation.
      case "N", "A", "P" -> identifierIf(Cos.is(dictionary, COSName.R, COSName.C));
      case "V", "DV" -> identifierIf(part.text(COSName.FT).equals("Btn"));
      case "T" -> namesField() ? Slot.Kind.FIELD_NAME : Slot.Kind.TEXT;
      // MuPDF takes two layers that are spelt alike for one.
      case "Name" -> identifierIf(Cos.is(dictionary, COSName.TYPE, COSName.OCG));
      case "Fields" -> Slot.Kind.FIELD_NAME;
      default -> Slot.Kind.TEXT;
    };
  }

  private boolean isJump() {
    return part.text(COSName.S).startsWith("GoTo");
  }

  private boolean namesField() {
    return part.place() == Place.FIELDS
        || dictionary.containsKey(COSName.KIDS)
        || part.text(COSName.S).equals("Hide");
  }

  private void rekey(COSName old, @Nullable COSBase other) {
    COSBase value = dictionary.getItem(old);
    dictionary.removeItem(old);
    if (other instanceof COSName name) {
      dictionary.setItem(name, value);
    }
  }

  private static Slot.Kind identifierIf(boolean isReferredTo) {
    return isReferredTo ? Slot.Kind.IDENTIFIER : Slot.Kind.TEXT;
  }

  private static Consumer<@Nullable COSBase> putAt(COSArray array, int index) {
    return other -> array.set(index, other == null ? COSNull.NULL : other);
  }
}
