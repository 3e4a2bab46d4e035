package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.write.Output;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Cuts every path to some embedded files, whichever object it starts from. */
final class AttachmentRemoval implements Output.Overlay {
  private final Set<EmbeddedFile> files = new HashSet<>();

  /** Two files may share their data, which then stays for the one that is kept. */
  private final Set<COSDictionary> streams = new HashSet<>();

  AttachmentRemoval(List<Attachment> removed, List<Attachment> all) {
    removed.forEach(attachment -> files.add(attachment.file()));
    removed.forEach(attachment -> streams.add(attachment.file().data()));
    all.stream()
        .filter(attachment -> !files.contains(attachment.file()))
        .forEach(attachment -> streams.remove(attachment.file().data()));
  }

  boolean removes(@Nullable COSBase specification) {
    return files.contains(EmbeddedFile.of(specification));
  }

  /** Takes the files, their pins and the pins' pop-ups out of the dictionary's lists. */
  void unlist(COSDictionary owner) {
    for (COSName key : List.of(COSName.AF, COSName.ANNOTS)) {
      List<COSBase> items = Cos.items(owner.getItem(key));
      if (items.removeIf(item -> removes(item) || isPin(item))) {
        Cos.setArray(owner, key, items);
      }
    }
  }

  @Override
  public @Nullable COSDictionary view(InputFile file, COSDictionary dictionary) {
    if (streams.contains(dictionary) || removes(dictionary) || holdsFile(dictionary)) {
      return null;
    }
    if (!dictionary.containsKey(COSName.AF) && !dictionary.containsKey(COSName.ANNOTS)) {
      return dictionary;
    }
    COSDictionary copy = Sourced.copyOf(dictionary);
    unlist(copy);
    return copy;
  }

  private boolean isPin(COSBase item) {
    return Cos.resolve(item) instanceof COSDictionary note
        && (holdsFile(note) || holdsFile(Cos.child(note, COSName.PARENT)));
  }

  private boolean holdsFile(COSDictionary note) {
    return note.containsKey(COSName.RECT) && removes(note.getItem(COSName.FS));
  }
}
