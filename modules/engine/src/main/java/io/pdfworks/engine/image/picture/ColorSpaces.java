package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.frame.Colors;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.write.Deflate;
import io.pdfworks.engine.write.LazyObject;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Spells what a picture's samples mean as PDF's colour spaces. */
final class ColorSpaces {
  private static final int PROFILE_HEADER_BYTES = 132;
  private static final int PROFILE_TAG_BYTES = 12;

  /** The kinds of profile that PDF takes: for input, displays, output and colour spaces. */
  private static final Set<String> PROFILE_CLASSES = Set.of("scnr", "mntr", "prtr", "spac");

  private ColorSpaces() {}

  /** Null for no profile, and for one that is damaged or is for other colours. */
  static @Nullable COSBase ofProfile(Colors colors, byte[] profile) {
    if (!isUsable(FileBytes.of(profile), colors.model())) {
      return null;
    }
    return Cos.array(List.of(COSName.ICCBASED, new LazyObject(() -> profileStream(colors))));
  }

  static COSBase ofDevice(Colors.Model model) {
    return switch (model) {
      case GRAY -> COSName.DEVICEGRAY;
      case RGB -> COSName.DEVICERGB;
      case CMYK -> COSName.DEVICECMYK;
      case LAB -> {
        COSDictionary underD50 = new COSDictionary();
        underD50.setItem(COSName.WHITE_POINT, Decimal.array(0.9642, 1, 0.8249));
        underD50.setItem(COSName.RANGE, Decimal.array(-128, 127, -128, 127));
        yield Cos.array(List.of(COSName.LAB, underD50));
      }
    };
  }

  static COSBase indexed(COSBase base, byte[] palette) {
    return Cos.array(
        List.of(
            COSName.INDEXED, base, COSInteger.get(palette.length / 3 - 1), new COSString(palette)));
  }

  private static COSStream profileStream(Colors colors) {
    NewStream stream = Deflate.GOOD.stream(new Bytes(colors.profile().get()));
    stream.setInt(COSName.N, colors.model().channels());
    stream.setItem(COSName.ALTERNATE, ofDevice(colors.model()));
    return stream;
  }

  private static boolean isUsable(FileBytes profile, Colors.Model model) {
    if (profile.length() < PROFILE_HEADER_BYTES
        || profile.u32(0) > profile.length()
        || !profile.text(36, 4).equals("acsp")
        || !PROFILE_CLASSES.contains(profile.text(12, 4))
        || !profile.text(16, 4).trim().equals(model.name())) {
      return false;
    }
    long tagsEnd = PROFILE_HEADER_BYTES + PROFILE_TAG_BYTES * profile.u32(128);
    for (long tag = PROFILE_HEADER_BYTES; tag < tagsEnd; tag += PROFILE_TAG_BYTES) {
      if (tagsEnd > profile.length()
          || profile.u32(tag + 4) + profile.u32(tag + 8) > profile.length()) {
        return false;
      }
    }
    return true;
  }
}
