package io.pdfworks.engine.optimize;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.write.Node;
import io.pdfworks.engine.write.Snapshot;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Where a file's bytes are. What is in no stream, such as bookmarks, fields and tags, is "other".
 */
public record SizeReport(long total, Map<Kind, Long> streams) {
  public enum Kind {
    IMAGES,
    FONTS,
    CONTENT,
    ATTACHMENTS,
    METADATA,
    OTHER
  }

  static SizeReport of(Snapshot file, long total) {
    Tally tally = new Tally(file, UnaryOperator.identity());
    tally.kinds.keySet().forEach(tally::apply);
    return tally.withTotal(total);
  }

  public JsonObject toJson() {
    JsonObject json = Json.object().add("total", total);
    long rest = total;
    for (Kind kind : Kind.values()) {
      long bytes = kind == Kind.OTHER ? rest : Math.min(rest, streams.getOrDefault(kind, 0L));
      json.add(kind.name().toLowerCase(Locale.ROOT), bytes);
      rest -= bytes;
    }
    return json;
  }

  /** Passes streams on to a change, and adds up what that gives. */
  static final class Tally implements UnaryOperator<COSStream> {
    private final Map<COSStream, Kind> kinds = new HashMap<>();
    private final Map<Kind, Long> bytes = new HashMap<>();
    private final UnaryOperator<COSStream> change;

    Tally(Snapshot file, UnaryOperator<COSStream> change) {
      this.change = change;
      for (Node node : file.nodes()) {
        if (node.getObject() instanceof COSStream stream) {
          kinds.put(stream, kindOf(stream, Text.keyOfName(node.role())));
        }
      }
    }

    @Override
    public COSStream apply(COSStream stream) {
      COSStream changed = change.apply(stream);
      bytes.merge(kinds.getOrDefault(stream, Kind.OTHER), changed.getLength(), Long::sum);
      return changed;
    }

    SizeReport withTotal(long total) {
      return new SizeReport(total, bytes);
    }

    private static Kind kindOf(COSStream stream, String role) {
      return switch (role) {
        case "FontFile", "FontFile2", "FontFile3", "ToUnicode", "CIDToGIDMap", "CIDSet" ->
            Kind.FONTS;
        case "Contents" -> Kind.CONTENT;
        case "Metadata" -> Kind.METADATA;
        case "Thumb", "JBIG2Globals" -> Kind.IMAGES;
        default ->
            Cos.is(stream, COSName.SUBTYPE, COSName.IMAGE)
                ? Kind.IMAGES
                : stream.containsKey(COSName.BBOX)
                    ? Kind.CONTENT
                    : role.equals("F") || role.equals("UF") ? Kind.ATTACHMENTS : Kind.OTHER;
      };
    }
  }
}
