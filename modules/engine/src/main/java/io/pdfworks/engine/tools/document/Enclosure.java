package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Claims;
import io.pdfworks.engine.write.Output;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Attaches a file under exactly its name. */
public final class Enclosure {
  private Enclosure() {}

  /** The bench's first file with its second. One that has the name already is renamed. */
  public static Output addedTo(Workbench bench, String description) {
    String name = bench.files().name(1);
    Attachments attachments = new Attachments(bench.document(), bench.progress());
    if (Cos.resolve(attachments.tree().remove(name)) instanceof COSDictionary earlier) {
      String other = attachments.claimName("earlier-" + name);
      COSDictionary renamed = new COSDictionary(earlier);
      renamed.setString(COSName.F, other);
      renamed.setString(COSName.UF, other);
      attachments.putInTree(other, new COSObject(renamed));
    }
    attachments.putInTree(
        name, NewAttachment.of(bench.files().bytes(1), name, description, bench.now()));
    Output output = bench.copyOf(bench.document());
    new Claims(bench.document(), bench.warnings())
        .withdraw(output, Claims.ARCHIVAL, "which limits what may be attached");
    EditAttachments.setTree(output.catalog(), attachments.tree());
    return output;
  }
}
