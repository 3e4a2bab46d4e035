package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** A document's attachments: those it lists by name, associates with a part, or pins to a page. */
final class Attachments {
  private static final int SUGGESTIONS = 5;

  private final SortedMap<String, COSBase> tree = new TreeMap<>();
  private final Map<EmbeddedFile, Attachment> byFile = new LinkedHashMap<>();
  private final Set<COSDictionary> seen = new HashSet<>();
  private final AttachmentNames names = new AttachmentNames();

  Attachments(Document document, Progress progress) {
    readTree(Cos.child(Cos.child(document.catalog(), COSName.NAMES), COSName.EMBEDDED_FILES));
    addAssociated(document.catalog(), 0);
    for (int page = 1; page <= document.pages().size(); page++) {
      progress.checkpoint();
      for (COSDictionary note : Cos.dictionaries(document.pages().get(page - 1), COSName.ANNOTS)) {
        add(note.getItem(COSName.FS), "", Text.of(note.getItem(COSName.CONTENTS)), page);
        addAssociated(note, page);
      }
      addAssociatedBelow(document.pages().get(page - 1), this::imagesAndForms, page, progress);
    }
    addAssociatedBelow(
        Cos.child(document.catalog(), COSName.STRUCT_TREE_ROOT),
        tag -> Cos.dictionaries(tag, COSName.K),
        0,
        progress);
  }

  List<Attachment> all() {
    return List.copyOf(byFile.values());
  }

  /** The name tree, to change and write back. */
  SortedMap<String, COSBase> tree() {
    return tree;
  }

  /** A name for a file that joins them. */
  String claimName(String path) {
    return names.claim(path);
  }

  /** A key that is taken, as careless programs write them, is made longer and so loses no file. */
  void putInTree(String key, COSBase specification) {
    String free = key;
    for (int number = tree.size(); tree.putIfAbsent(free, specification) != null; number++) {
      free = Text.appendToKey(key, "_" + number);
    }
  }

  List<Attachment> named(List<String> wanted, String param) {
    Map<String, Attachment> byName = new HashMap<>();
    all().forEach(attachment -> byName.put(attachment.name(), attachment));
    Set<Attachment> chosen = new LinkedHashSet<>();
    for (int at = 0; at < wanted.size(); at++) {
      Attachment attachment = byName.get(wanted.get(at));
      if (attachment == null) {
        throw Options.invalid(
            param + "[" + at + "]",
            "is "
                + Wording.quoted(wanted.get(at))
                + ", and no attachment has that name. "
                + advice(wanted.get(at)));
      }
      chosen.add(attachment);
    }
    return List.copyOf(chosen);
  }

  private String advice(String unknown) {
    List<String> nearest =
        all().stream()
            .map(Attachment::name)
            .sorted(Comparator.comparingInt(name -> -sharedPairs(name, unknown)))
            .limit(SUGGESTIONS)
            .map(Wording::quoted)
            .toList();
    return nearest.isEmpty()
        ? "The file has none."
        : "The nearest: " + String.join(", ", nearest) + ".";
  }

  /** How many of the name's pairs of neighbouring letters the other has too. */
  private static int sharedPairs(String name, String other) {
    String own = name.toLowerCase(Locale.ROOT);
    String others = Wording.shortened(other, 255).toLowerCase(Locale.ROOT);
    return (int)
        IntStream.range(1, own.length())
            .filter(end -> others.contains(own.substring(end - 1, end + 1)))
            .count();
  }

  private void readTree(COSDictionary root) {
    seen.add(root);
    for (Deque<COSDictionary> nodes = new ArrayDeque<>(List.of(root)); !nodes.isEmpty(); ) {
      COSDictionary node = nodes.remove();
      Cos.dictionaries(node, COSName.KIDS).stream().filter(seen::add).forEach(nodes::add);
      List<COSBase> pairs = Cos.items(node.getItem(COSName.NAMES));
      for (int at = 1; at < pairs.size(); at += 2) {
        if (Cos.resolve(pairs.get(at)) != null) {
          putInTree(Objects.requireNonNullElse(Text.keyOf(pairs.get(at - 1)), ""), pairs.get(at));
          add(pairs.get(at), EmbeddedFile.textOf(pairs.get(at - 1)), "", 0);
        }
      }
    }
  }

  private void addAssociatedBelow(
      COSDictionary root,
      Function<COSDictionary, List<COSDictionary>> kids,
      int page,
      Progress progress) {
    for (Deque<COSDictionary> owners = new ArrayDeque<>(List.of(root)); !owners.isEmpty(); ) {
      progress.checkpoint();
      COSDictionary owner = owners.remove();
      addAssociated(owner, page);
      kids.apply(owner).stream().filter(seen::add).forEach(owners::add);
    }
  }

  /** Pages often share their resources, which are then looked through once. */
  private List<COSDictionary> imagesAndForms(COSDictionary owner) {
    COSDictionary all = Cos.child(owner, COSName.RESOURCES).getCOSDictionary(COSName.XOBJECT);
    return all == null || !seen.add(all)
        ? List.of()
        : all.keySet().stream().map(name -> Cos.child(all, name)).toList();
  }

  private void addAssociated(COSDictionary owner, int page) {
    Cos.items(owner.getItem(COSName.AF)).forEach(specification -> add(specification, "", "", page));
  }

  private void add(@Nullable COSBase value, String otherName, String otherDescription, int page) {
    EmbeddedFile file = EmbeddedFile.of(value);
    if (file == null || !(Cos.resolve(value) instanceof COSDictionary specification)) {
      return;
    }
    Attachment known = byFile.get(file);
    if (known == null || known.page() == 0) {
      String name =
          known == null
              ? names.claim(file.name().isEmpty() ? otherName : file.name())
              : known.name();
      String own =
          known == null ? Text.of(specification.getItem(COSName.DESC)) : known.description();
      byFile.put(file, new Attachment(name, file, own.isEmpty() ? otherDescription : own, page));
    }
  }
}
