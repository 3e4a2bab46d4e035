package io.pdfworks.engine.write;

import io.pdfworks.engine.read.InputFile;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObject;
import org.jspecify.annotations.Nullable;

/**
 * A PDF to write: new objects that refer to those of the input files. The catalog, the information
 * dictionary and the pages' dictionaries are its own and may be changed. What they refer to may be
 * an input's: replace that with a changed copy, or use {@link #edited}.
 *
 * @param version ten times the version, so 17
 * @param packsObjects whether to put small objects into compressed streams
 * @param lineage the inputs' own identifiers, which go into the new one
 */
public record Output(
    COSDictionary catalog,
    COSDictionary info,
    Overlay overlay,
    List<Page> pages,
    int version,
    boolean packsObjects,
    String lineage) {

  /** A page, and the reference by which links lead to it. */
  public record Page(COSDictionary dictionary, COSObject reference) {}

  /** Stands between the input files, which never change, and what is written of them. */
  public interface Overlay {
    /** Gives the dictionary itself, a changed copy, or null to leave it out. */
    @Nullable COSDictionary view(InputFile file, COSDictionary dictionary);
  }

  /** The edit sees each dictionary and stream of an input just before it is written. */
  public Output edited(Overlay edit) {
    Overlay both =
        (file, dictionary) -> {
          COSDictionary view = overlay.view(file, dictionary);
          return view == null ? null : edit.view(file, view);
        };
    return new Output(catalog, info, both, pages, version, packsObjects, lineage);
  }

  public Output withPages(List<Page> others) {
    return new Output(catalog, info, overlay, others, version, packsObjects, lineage);
  }
}
