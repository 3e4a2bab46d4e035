package io.pdfworks.engine.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.DateSpelling;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/** Judges one signature of a PDF. */
final class SignatureCheck {
  private static final String OF_A_HASH = "adbe.pkcs7.sha1";
  private static final String OF_THE_TIME = "ETSI.RFC3161";
  private static final List<String> FORMATS =
      List.of("adbe.pkcs7.detached", "ETSI.CAdES.detached", OF_A_HASH, OF_THE_TIME);
  private static final int LARGEST_GAP = 8 << 20;

  private final InputFile file;
  private final String field;
  private final COSDictionary dictionary;
  private final String format;
  private final long[] ranges;

  SignatureCheck(InputFile file, String field, COSDictionary dictionary) {
    this.file = file;
    this.field = field;
    this.dictionary = dictionary;
    format = Text.of(dictionary.getItem(COSName.SUB_FILTER));
    ranges =
        Cos.items(dictionary.getItem(COSName.BYTERANGE)).stream()
            .mapToLong(
                item -> Cos.resolve(item) instanceof COSInteger number ? number.longValue() : -1)
            .toArray();
  }

  /** How long the file was when it was signed, if the signature is to be believed. */
  long signedLength() {
    return ranges.length == 4 ? ranges[2] + ranges[3] : 0;
  }

  JsonObject report(Trust trust, String now) {
    String claimed = DateSpelling.fromPdf(Text.of(dictionary.getItem(COSName.M)));
    JsonObject report =
        Json.object()
            .add("field", field)
            .add("integrity", "intact")
            .add("problem", Json.NULL)
            .add("coversWholeFile", signedLength() == file.length() && inGap().isPresent())
            .add("trust", Json.NULL)
            .add("certificate", Json.NULL)
            .add("claimedTime", claimed.isEmpty() ? Json.NULL : Json.value(claimed))
            .add("timestamp", Json.NULL)
            .add("reason", Text.of(dictionary.getItem(COSName.REASON)))
            .add("format", format)
            .add("hash", Json.NULL);
    try {
      SignedData signature = read();
      report.set("certificate", signature.signer().toJson()).set("hash", signature.hash().label());
      Optional<SignedData> stamp = verify(signature);
      String time = now;
      if (stamp.isPresent()) {
        String ofStamp =
            stamp.get().signer().mayStampTime() ? trust.in(stamp.get(), now) : "unknown-issuer";
        time = ofStamp.equals(Trust.TRUSTED) ? stamp.get().stampedTime() : now;
        report.set(
            "timestamp",
            Json.object()
                .add("time", stamp.get().stampedTime())
                .add("certificate", stamp.get().signer().toJson())
                .add("trust", ofStamp));
      }
      return report.set("trust", trust.in(signature, time));
    } catch (Doubt doubt) {
      return report.set("integrity", doubt.integrity()).set("problem", doubt.reason());
    }
  }

  private SignedData read() {
    if (!FORMATS.contains(format)) {
      throw Doubt.unsupported("the format " + Wording.quoted(format));
    }
    byte[] bytes =
        inGap()
            .orElseGet(() ->
                Objects.requireNonNullElse(Text.keyOf(dictionary.getItem(COSName.CONTENTS)), "")
                    .getBytes(ISO_8859_1));
    Der signature = Der.of(bytes);
    if (IntStream.range(signature.encoded().length, bytes.length).anyMatch(at -> bytes[at] != 0)) {
      throw Doubt.broken("Something has been written into the room after the signature.");
    }
    return new SignedData(signature);
  }

  /** Gives the time-stamp token, if there is one and it holds. */
  private Optional<SignedData> verify(SignedData signature) {
    if (inGap().isEmpty()) {
      throw Doubt.broken(
          "The signed bytes have been moved, or more than the signature is left out of them.");
    }
    switch (format) {
      case OF_THE_TIME -> {
        signature.requireStampOver(hash -> hash.over(file, ranges));
        return Optional.of(signature);
      }
      case OF_A_HASH -> {
        SignedData.requireSame(Hash.SHA_1.over(file, ranges), signature.content());
        signature.requireOver(signature.hash().over(signature.content()));
      }
      default -> signature.requireOver(signature.hash().over(file, ranges));
    }
    try {
      Optional<SignedData> stamp = signature.timestamp();
      stamp.ifPresent(token -> token.requireStampOver(hash -> hash.over(signature.value())));
      return stamp;
    } catch (Doubt _) {
      return Optional.empty(); // The signature does not cover its time stamp, and holds without it.
    }
  }

  /** What stands between the two signed stretches, if that is one string of hex digits. */
  private Optional<byte[]> inGap() {
    if (ranges.length != 4
        || Arrays.stream(ranges).anyMatch(number -> number < 0 || number > file.length())
        || ranges[0] != 0
        || signedLength() > file.length()
        || ranges[2] - ranges[1] < 2
        || ranges[2] - ranges[1] > LARGEST_GAP) {
      return Optional.empty();
    }
    byte[] gap = new byte[(int) (ranges[2] - ranges[1])];
    file.read(ranges[1], gap, 0, gap.length);
    byte[] bytes = new byte[(gap.length - 1) / 2];
    for (int at = 0; at < gap.length - 2; at++) {
      int digit = Character.digit((char) (gap[at + 1] & 0xff), 16);
      if (digit < 0) {
        return Optional.empty();
      }
      bytes[at / 2] |= (byte) (at % 2 == 0 ? digit << 4 : digit);
    }
    return gap[0] == '<' && gap[gap.length - 1] == '>' ? Optional.of(bytes) : Optional.empty();
  }
}
