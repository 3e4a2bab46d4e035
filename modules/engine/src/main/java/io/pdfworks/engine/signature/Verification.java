package io.pdfworks.engine.signature;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Utf8;
import io.pdfworks.engine.form.fields.Field;
import io.pdfworks.engine.form.fields.FieldIndex;
import io.pdfworks.engine.form.fields.FieldNode;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.read.InputFile;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** All that can be said of a file's signatures, and of the audit trail that it carries. */
public final class Verification {
  /** The attachment that holds an envelope's trail. */
  public static final String TRAIL = "audit.json";

  /** Each has the file hashed once. */
  private static final int MOST_SIGNATURES = 200;

  private Verification() {}

  /**
   * @param wholeTrail as the sender got it from the server, or blank
   */
  public static JsonObject of(
      Document document, Trust trust, String wholeTrail, Moment now, Progress progress) {
    List<JsonObject> signatures =
        checksOf(document, progress).stream()
            .map(check -> check.report(trust, now.asRfc3339()))
            .toList();
    JsonValue audit = auditOf(document, wholeTrail);
    JsonArray listed = Json.array();
    signatures.forEach(listed::add);
    return Json.object()
        .add(
            "verdict",
            verdict(signatures, audit.isNull() || audit.asObject().get("holds").asBoolean()))
        .add("signatures", listed)
        .add("audit", audit);
  }

  /** In the order in which they were made. */
  private static List<SignatureCheck> checksOf(Document document, Progress progress) {
    InputFile file = document.file().input();
    List<SignatureCheck> checks = new ArrayList<>();
    for (Field field : FieldIndex.of(document, progress).all()) {
      for (FieldNode holder : field.holders()) {
        if (Form.isSigned(holder.dictionary())) {
          checks.add(
              new SignatureCheck(file, field.name(), Cos.child(holder.dictionary(), COSName.V)));
        }
      }
    }
    if (checks.size() > MOST_SIGNATURES) {
      throw file.refusal(
          ToolException.Code.LIMIT_EXCEEDED,
          "has more than " + MOST_SIGNATURES + " signatures, which is the limit.");
    }
    checks.sort(Comparator.comparingLong(SignatureCheck::signedLength));
    return checks;
  }

  private static JsonValue auditOf(Document document, String wholeTrail) {
    Optional<Chain> attached = attachedTo(document).flatMap(Chain::parse);
    if (attached.isEmpty() && wholeTrail.isBlank()) {
      return Json.NULL;
    }
    Optional<String> fault =
        attached.isEmpty()
            ? Optional.of("The file carries no audit trail.")
            : attached.get().fault();
    Chain shown = attached.orElse(new Chain(List.of()));
    if (fault.isEmpty() && !wholeTrail.isBlank()) {
      Chain whole =
          Chain.parse(wholeTrail)
              .orElseThrow(() ->
                  Options.invalid(
                      "trail", "must be an envelope’s audit trail, as JSON with “events”."));
      InputFile file = document.file().input();
      fault = whole.faultAsSequelOf(shown, Hash.hex(Hash.SHA_256.over(file, 0, file.length())));
      shown = whole;
    }
    JsonArray events = Json.array();
    if (fault.isEmpty()) {
      shown.events().forEach(events::add);
    }
    return Json.object()
        .add("holds", fault.isEmpty())
        .add("problem", fault.map(Json::value).orElse(Json.NULL))
        .add("events", events);
  }

  /** Another program's file of that name is none of ours. */
  private static Optional<String> attachedTo(Document document) {
    if (Cos.resolve(document.nameTree(COSName.EMBEDDED_FILES).get(TRAIL))
            instanceof COSDictionary specification
        && Cos.child(specification, COSName.EF).getDictionaryObject(COSName.F)
            instanceof COSStream stream) {
      return Optional.ofNullable(Filters.tryDecode(stream))
          .map(bytes -> Utf8.decodeOrKeep(new String(bytes.toArray(), ISO_8859_1)))
          .filter(json -> json.contains("\"previousHash\""));
    }
    return Optional.empty();
  }

  private static String verdict(List<JsonObject> signatures, boolean chainHolds) {
    List<String> integrities =
        signatures.stream().map(one -> one.get("integrity").asString()).toList();
    if (!chainHolds || integrities.contains("broken")) {
      return "broken";
    }
    if (signatures.isEmpty()) {
      return "unsigned";
    }
    if (integrities.contains("unknown")) {
      return "unknown";
    }
    return signatures.stream().anyMatch(one -> one.get("coversWholeFile").asBoolean())
        ? "intact"
        : "changed";
  }
}
