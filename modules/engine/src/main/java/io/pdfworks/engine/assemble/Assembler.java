package io.pdfworks.engine.assemble;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.PdfFile;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.write.Output;
import java.util.List;
import org.apache.pdfbox.cos.COSName;

/** The one way in which pages get from input files into a result. */
public final class Assembler {
  /** The oldest version that has everything the assembler itself writes. */
  private static final int LEAST_VERSION = 14;

  private Assembler() {}

  /** Some warnings are only added while the output is written. */
  public static Output assemble(List<Pick> picks, BookmarkPolicy bookmarks, Warnings warnings) {
    Assembly assembly = new Assembly(picks, warnings);
    for (Excerpt excerpt : assembly.excerpts()) {
      Resources.prune(excerpt, warnings);
      PrivateData.drop(excerpt, warnings);
      Annotations.carry(excerpt, warnings);
      Signatures.invalidate(excerpt, warnings);
      excerpt.repeats().forEach(repeat -> RepeatedAnnotations.copy(excerpt, repeat));
    }
    Links.carry(assembly);
    Bookmarks.carry(assembly, bookmarks);
    Fields.carry(assembly);
    Tags.carry(assembly);
    Labels.carry(assembly);
    Layers.carry(assembly);
    Articles.carry(assembly);
    NameTrees.carry(assembly);
    DocumentSettings.carry(assembly);

    int version = LEAST_VERSION;
    boolean packsObjects = false;
    StringBuilder lineage = new StringBuilder();
    for (Excerpt excerpt : assembly.excerpts()) {
      PdfFile file = excerpt.document().file();
      version = Math.max(version, file.version());
      packsObjects |= file.usesObjectStreams();
      Cos.items(file.trailer().getItem(COSName.ID)).forEach(id -> lineage.append(Text.keyOf(id)));
    }
    return new Output(
        assembly.catalog(),
        Metadata.carry(assembly),
        assembly::view,
        assembly.pages(),
        version,
        packsObjects,
        lineage.toString());
  }
}
