package io.pdfworks.engine.read;

import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** The one way in which every tool opens a PDF. Make one for each run. */
public final class Loader {
  private final ReadContext context;

  public Loader(Limits limits, Progress progress) {
    context = new ReadContext(limits, progress);
  }

  /** Takes a file of any kind, unless it is too large. */
  public InputFile admit(Source source, int ordinal) {
    InputFile file = new InputFile(source, ordinal, context);
    long limit = context.limits.fileBytes();
    if (file.length() > limit) {
      throw file.refusal(
          ToolException.Code.FILE_TOO_LARGE,
          "is larger than "
              + Wording.size(limit)
              + ", which is the limit for one file. Export it in parts.");
    }
    return file;
  }

  /** The password is empty for none. */
  public PdfFile open(InputFile file, String password) {
    file.requireContent();
    Header header = Header.of(file);
    PdfFile opened = byCrossReferences(file, header, header.offset(), password);
    if (opened == null && header.offset() > 0) {
      opened = byCrossReferences(file, header, 0, password);
    }
    return opened == null ? byScanning(file, header, password) : opened;
  }

  private static @Nullable PdfFile byCrossReferences(
      InputFile file, Header header, long shift, String password) {
    ObjectStore store = new ObjectStore(file);
    COSDictionary trailer;
    try {
      trailer = new CrossReferences(store, shift).read();
    } catch (MalformedException e) {
      return null;
    }
    Protection protection = unlock(store, trailer, password);
    COSDictionary catalog = Cos.child(trailer, COSName.ROOT);
    PageTree tree = PageTree.walk(file, catalog);
    if (!tree.pages().isEmpty() && (tree.missing() > 0 || tree.lacksContent())) {
      store.findUnlisted();
      tree = PageTree.walk(file, catalog);
    }
    return tree.pages().isEmpty()
        ? null
        : assemble(store, header, trailer, catalog, tree, protection);
  }

  private static PdfFile byScanning(InputFile file, Header header, String password) {
    file.note(Repair.CROSS_REFERENCES);
    ObjectStore store = new ObjectStore(file);
    Scan scan = store.scan();
    store.declare(scan.locations());
    Protection protection = unlock(store, scan.trailer(), password);
    scan.unpack();
    COSDictionary catalog = catalog(file, scan);
    PageTree tree = PageTree.walk(file, catalog);
    if (tree.pages().isEmpty()) {
      file.note(Repair.PAGE_TREE);
      tree = PageTree.of(file, scan.ofType(COSName.PAGE));
    }
    if (tree.pages().isEmpty()) {
      throw file.refusal(
          ToolException.Code.CORRUPT_FILE,
          "is damaged: no page in it can be read. Download or export it again.");
    }
    return assemble(store, header, scan.trailer(), catalog, tree, protection);
  }

  private static COSDictionary catalog(InputFile file, Scan scan) {
    COSDictionary named = Cos.child(scan.trailer(), COSName.ROOT);
    if (named.containsKey(COSName.PAGES)) {
      return named;
    }
    List<COSDictionary> found = scan.ofType(COSName.CATALOG);
    if (!found.isEmpty()) {
      return found.get(found.size() - 1);
    }
    file.note(Repair.CATALOG);
    COSDictionary catalog = Cos.ofType(COSName.CATALOG);
    for (COSDictionary node : scan.ofType(COSName.PAGES)) {
      if (!node.containsKey(COSName.PARENT)) {
        catalog.setItem(COSName.PAGES, node);
      }
    }
    return catalog;
  }

  private static @Nullable Protection unlock(
      ObjectStore store, COSDictionary trailer, String password) {
    COSDictionary encrypt = trailer.getCOSDictionary(COSName.ENCRYPT);
    if (encrypt == null) {
      return null;
    }
    List<COSBase> ids = Cos.items(trailer.getItem(COSName.ID));
    byte[] id =
        !ids.isEmpty() && Cos.resolve(ids.get(0)) instanceof COSString first
            ? first.getBytes()
            : new byte[0];
    Decryptor decryptor =
        new Decryptor(encrypt, FileKey.derive(store.file(), encrypt, id, password));
    store.decryptWith(decryptor);
    return decryptor.protection();
  }

  private static PdfFile assemble(
      ObjectStore store,
      Header header,
      COSDictionary trailer,
      COSDictionary catalog,
      PageTree tree,
      @Nullable Protection protection) {
    if (tree.lacksContent()) {
      store.file().note(Repair.OBJECT_LOST);
    }
    int version =
        Math.max(header.version(), Header.versionOf(Text.of(catalog.getItem(COSName.VERSION))));
    return new PdfFile(
        store.file(),
        version,
        trailer,
        catalog,
        tree.pages(),
        tree.missing(),
        protection,
        store.usesObjectStreams());
  }
}
