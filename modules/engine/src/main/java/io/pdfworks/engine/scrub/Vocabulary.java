package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.redact.findings.Place;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * The words that are PDF's and not a writer's. They stay whatever is searched for, since a file
 * would break without them. Each is known by its value too, so that no text can pass as one.
 */
final class Vocabulary {
  private static final Set<String> INFO_KEYS =
      words(
          "Title Author Subject Keywords Creator Producer CreationDate ModDate Trapped GTS_PDFXVersion GTS_PDFXConformance GTS_PDFVTVersion");

  private static final Set<String> CATALOG_KEYS =
      words(
          """
          Type Version Extensions Pages PageLabels Names Dests ViewerPreferences PageLayout PageMode
          Outlines Threads OpenAction AA URI AcroForm Metadata StructTreeRoot MarkInfo Lang
          OutputIntents OCProperties Perms Legal Requirements Collection NeedsRendering DSS AF DPartRoot\
          """);

  private static final Set<String> PAGE_KEYS =
      words(
          """
          Type Parent LastModified Resources MediaBox CropBox BleedBox TrimBox ArtBox BoxColorInfo
          Contents Rotate Group Thumb B Dur Trans Annots AA Metadata StructParents ID PZ SeparationInfo
          Tabs TemplateInstantiated PresSteps UserUnit VP AF OutputIntents DPart LGIDict\
          """);

  private static final Set<String> ANNOTATION_KEYS =
      words(
          """
          Type Subtype Rect Contents P NM M F AP AS Border C StructParent OC AF ca CA BM Lang T Popup RC
          CreationDate IRT Subj RT IT ExData Open Name State StateModel A Dest H PA QuadPoints BS DA Q DS
          CL BE RD LE L IC LL LLE Cap LLO CP Measure CO Vertices Path Sy InkList Parent FS Sound Movie MK
          AA MN FixedPrint RO OverlayText Repeat Rotate LastModified Version AnnotStates FontFauxing FT
          Kids TU TM Ff V DV RV Opt TI I MaxLen Lock SV DR PMD 3DD 3DV 3DA 3DI 3DB 3DU GEO Metadata
          RichMediaContent RichMediaSettings\
          """);

  /** Names that viewers act on, where a writer may also put one of their own. */
  private static final Set<String> NAMES =
      words(
          """
          Off All None Cyan Magenta Yellow Black True False Unknown
          Comment Key Note Help NewParagraph Paragraph Insert Graph PushPin Paperclip Tag Speaker Mic
          Approved Experimental NotApproved AsIs Expired NotForPublicRelease Confidential Final Sold
          Departmental ForComment TopSecret Draft ForPublicRelease
          Document DocumentFragment Part Art Sect Div Aside BlockQuote Caption TOC TOCI Index NonStruct
          Private Title FENote Sub P H H1 H2 H3 H4 H5 H6 L LI Lbl LBody Table TR TH TD THead TBody TFoot
          Span Quote Reference BibEntry Code Link Annot Em Strong Ruby RB RT RP Warichu WT WP Figure
          Formula Form Artifact\
          """);

  private static final Set<String> REVIEW_STATES =
      words("Marked Unmarked Review Accepted Rejected Cancelled Completed None");

  private static final Set<String> DATE_KEYS = words("CreationDate ModDate M LastModified");
  private static final Pattern DATE = Pattern.compile("(?:D:)?[0-9]{4,14}[-+Z0-9' :]*");
  private static final Pattern LANGUAGE =
      Pattern.compile(
          "[a-zA-Z]{2,3}(?:[-_][a-zA-Z]{4})?(?:[-_][a-zA-Z0-9]{2,3})?|x-(?:default|none|unknown)");

  private static final List<String> STANDARDS_BODIES =
      List.copyOf(
          words(
              """
              adobe:ns:meta/ ns.adobe.com/ www.w3.org/ purl.org/ www.aiim.org/ www.npes.org/ iptc.org/ iso.org/
              www.xfa.org/ prismstandard.org/ cipa.jp/ pdfa.org/ creativecommons.org/ns ns.useplus.org/\
              """));

  private Vocabulary() {}

  static Set<String> words(String spaced) {
    return Set.of(spaced.replace('\n', ' ').split(" "));
  }

  /** Known only for the dictionaries in which programs like to leave entries of their own. */
  static boolean isPrivate(Part owner, String key) {
    COSDictionary dictionary = owner.dictionary();
    return switch (owner.role()) {
      case PRIVATE -> !(dictionary instanceof COSStream);
      case INFO -> !INFO_KEYS.contains(key);
      case PLAIN -> {
        if (Cos.is(dictionary, COSName.TYPE, COSName.PAGE)) {
          yield !PAGE_KEYS.contains(key);
        }
        yield Cos.is(dictionary, COSName.TYPE, COSName.CATALOG)
            ? !CATALOG_KEYS.contains(key)
            : owner.isAnnotation() && !ANNOTATION_KEYS.contains(key);
      }
      default -> false;
    };
  }

  static boolean isName(String name) {
    return NAMES.contains(name);
  }

  static boolean isDate(String key, String value) {
    return DATE_KEYS.contains(key) && DATE.matcher(value).matches();
  }

  static boolean isLanguage(String value) {
    return LANGUAGE.matcher(value).matches();
  }

  static boolean isNamespace(String address) {
    String rest = address.substring(address.startsWith("http://") ? "http://".length() : 0);
    return STANDARDS_BODIES.stream().anyMatch(rest::startsWith);
  }

  /** The strings and streams of such an array are a palette or a profile. */
  static boolean holdsColorData(COSArray array) {
    COSBase family = array.size() < 2 ? null : array.getObject(0);
    return COSName.INDEXED.equals(family)
        || COSName.I.equals(family)
        || COSName.ICCBASED.equals(family);
  }

  static boolean isSyntax(Part owner, String key, String value) {
    COSDictionary dictionary = owner.dictionary();
    return switch (key) {
      case "Registry", "Ordering" ->
          dictionary.containsKey(COSName.REGISTRY) && dictionary.containsKey(COSName.ORDERING);
      case "CharSet", "FontFamily", "FontName" -> dictionary.containsKey(COSName.FONT_NAME);
      case "BaseFont", "Panose", "CheckSum", "WKT" -> owner.role() != Role.INFO;
      case "DA" ->
          value.indexOf('(') < 0
              && value.indexOf('%') < 0
              && (value.contains("Tf") || value.contains("g"));
      case "DS" -> owner.place() == Place.FIELDS || owner.isAnnotation();
      case "Lang" -> isLanguage(value);
      case "NS" -> isNamespace(value);
      // A check box's mark, as a letter of ZapfDingbats.
      case "CA" -> value.length() == 1;
      case "State", "StateModel" -> REVIEW_STATES.contains(value);
      case "Trapped" -> isName(value);
      case "GTS_PDFXVersion", "GTS_PDFXConformance", "GTS_PDFVTVersion" -> value.startsWith("PDF/");
      default -> false;
    };
  }
}
