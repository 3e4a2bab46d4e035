package io.pdfworks.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files that a tool takes.
 *
 * @param takesMany whether it works on several files alike
 * @param takesPictures whether those may be pictures
 * @param takesPdfs whether those may be PDFs
 * @param documents the media types of whatever else those may be, such as Word files
 * @param extra what may follow the first file to play another part
 */
public record Inputs(
    boolean takesMany,
    boolean takesPdfs,
    boolean takesPictures,
    List<String> documents,
    Extra extra) {
  public static final Inputs ONE_PDF = new Inputs(false, true, false, Extra.NONE);
  public static final Inputs PDF_OR_PICTURE = new Inputs(false, true, true, Extra.NONE);
  public static final Inputs PDFS = new Inputs(true, true, false, Extra.NONE);
  public static final Inputs PICTURES = new Inputs(true, false, true, Extra.NONE);
  public static final Inputs PDFS_OR_PICTURES = new Inputs(true, true, true, Extra.NONE);
  public static final Inputs PDF_AND_ARTWORK = new Inputs(false, true, false, Extra.ARTWORK);
  public static final Inputs TWO_PDFS = new Inputs(false, true, false, Extra.SECOND_PDF);
  public static final Inputs PDF_AND_TABLE = new Inputs(false, true, false, Extra.TABLE);
  public static final Inputs PDF_AND_ANY_FILES = new Inputs(false, true, false, Extra.ANY_FILES);

  public enum Extra {
    NONE,
    /** One picture or PDF. */
    ARTWORK,
    /** One CSV file. */
    TABLE,
    /** One PDF, which must be given. */
    SECOND_PDF,
    ANY_FILES
  }

  private Inputs(boolean takesMany, boolean takesPdfs, boolean takesPictures, Extra extra) {
    this(takesMany, takesPdfs, takesPictures, List.of(), extra);
  }

  /** One file that is no PDF. */
  public static Inputs oneOf(List<String> documents) {
    return new Inputs(false, false, false, documents, Extra.NONE);
  }

  public static Inputs onePdfOr(List<String> documents) {
    return new Inputs(false, true, false, documents, Extra.NONE);
  }

  public int minFiles() {
    return extra == Extra.SECOND_PDF ? 2 : 1;
  }

  public int maxFiles(Limits limits) {
    return switch (extra) {
      case NONE -> takesMany ? limits.files() : 1;
      case ARTWORK, TABLE, SECOND_PDF -> 2;
      case ANY_FILES -> limits.files();
    };
  }

  /** Media types. */
  public List<String> accepts() {
    Stream<String> ownTypes =
        Arrays.stream(FileType.values())
            .filter(type ->
                type == FileType.PDF ? takesPdfs : takesPictures && type.isReadablePicture())
            .map(FileType::mediaType);
    return Stream.concat(ownTypes, documents.stream()).toList();
  }

  /** Media types of the extra files. */
  public List<String> acceptsExtra() {
    return switch (extra) {
      case NONE -> List.of();
      case ARTWORK -> PDFS_OR_PICTURES.accepts();
      case SECOND_PDF -> accepts();
      case TABLE -> List.of("text/csv", "text/tab-separated-values", "text/plain");
      case ANY_FILES -> List.of("*/*");
    };
  }
}
