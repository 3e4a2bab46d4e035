package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** What a dictionary or a stream is for, as far as that decides which of its parts can be text. */
public enum Role {
  /** Its keys are PDF's own. */
  PLAIN,
  INFO,
  /** Hangs from a key that PDF does not define, so that even its keys may say anything. */
  PRIVATE,
  RESOURCES,
  /** Its keys are names by which content calls fonts, images, glyphs and the like. */
  RESOURCE_LIST,
  APPEARANCES,
  /** Its keys are names that somebody chose: of states, destinations, tag classes or inks. */
  NAMED_LIST,
  /** Both its keys and its values are types of tag. */
  ROLE_MAP,
  TREES,
  TREE_ROOT,
  TREE_BRANCH,
  /** The versions of one embedded file. */
  FILE_LIST,
  /** Content, an image, a font, a CMap, a function or a profile. */
  DRAWN_STREAM,
  XMP_STREAM,
  /** Stands where a string could. */
  TEXT_STREAM,
  FILE_STREAM,
  /** In a format that is not known here. */
  OPAQUE_STREAM;

  private static final Set<String> DRAWN_KEYS =
      Vocabulary.words(
          "FontFile FontFile2 FontFile3 ToUnicode CIDSet CIDToGIDMap Encoding UseCMap JBIG2Globals DestOutputProfile Thumb SMask Mask");

  private static final List<COSName> DRAWN_SIGNS =
      Stream.of(
              "BBox",
              "FunctionType",
              "ShadingType",
              "HalftoneType",
              "BitsPerComponent",
              "ImageMask")
          .map(Cos::name)
          .toList();

  private static final Set<String> TEXT_KEYS = Vocabulary.words("RC RV V DV Contents");

  /** Whether a key such as /JS or /Thumb means here what PDF says. */
  public boolean hasOwnKeys() {
    return this != RESOURCE_LIST && this != NAMED_LIST && this != ROLE_MAP && this != INFO;
  }

  static Role of(COSDictionary member, Part owner, String key, boolean inColorSpace) {
    if (member instanceof COSStream stream) {
      return inColorSpace ? DRAWN_STREAM : ofStream(stream, owner, key);
    }
    return switch (owner.role()) {
      case RESOURCE_LIST, NAMED_LIST -> PLAIN;
      case RESOURCES -> RESOURCE_LIST;
      case APPEARANCES -> NAMED_LIST;
      case TREES -> TREE_ROOT;
      case TREE_ROOT, TREE_BRANCH -> key.equals("Kids") ? TREE_BRANCH : PLAIN;
      default -> ofDictionary(key);
    };
  }

  private static Role ofDictionary(String key) {
    return switch (key) {
      case "Resources", "DR" -> RESOURCES;
      case "CharProcs" -> RESOURCE_LIST;
      case "AP" -> APPEARANCES;
      case "Dests", "ClassMap", "Colorants", "Solidities", "DotGain" -> NAMED_LIST;
      case "RoleMap", "RoleMapNS" -> ROLE_MAP;
      case "Names" -> TREES;
      case "IDTree", "Assets" -> TREE_ROOT;
      case "EF", "RF" -> FILE_LIST;
      default -> PLAIN;
    };
  }

  private static Role ofStream(COSStream stream, Part owner, String key) {
    String subtype = Text.of(stream.getItem(COSName.SUBTYPE));
    if (key.equals("XFA") && owner.role().hasOwnKeys()) {
      // Its packets call themselves embedded files.
      return OPAQUE_STREAM;
    }
    if (owner.role() == FILE_LIST || Cos.is(stream, COSName.TYPE, COSName.EMBEDDED_FILE)) {
      return FILE_STREAM;
    }
    if (subtype.equals("Image")
        || subtype.equals("Form")
        || DRAWN_SIGNS.stream().anyMatch(stream::containsKey)) {
      return DRAWN_STREAM;
    }
    if (!owner.role().hasOwnKeys() || owner.role() == APPEARANCES) {
      return subtype.equals("PS") ? OPAQUE_STREAM : DRAWN_STREAM;
    }
    if (DRAWN_KEYS.contains(key) || (key.equals("Contents") && !owner.isAnnotation())) {
      return DRAWN_STREAM;
    }
    if (key.equals("Metadata") || Cos.is(stream, COSName.TYPE, COSName.METADATA)) {
      return XMP_STREAM;
    }
    return TEXT_KEYS.contains(key) ? TEXT_STREAM : OPAQUE_STREAM;
  }
}
