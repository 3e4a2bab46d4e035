package io.pdfworks.engine.signature;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.eclipsesource.json.ParseException;
import io.pdfworks.engine.cos.Utf8Encoder;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.erdtman.jcs.JsonCanonicalizer;

/** The events of an audit trail, each of which holds the hash of the one before. */
record Chain(List<JsonObject> events) {
  private static final String HASH = "hash";

  /** Empty for what is no list of events under {@code events}. */
  static Optional<Chain> parse(String json) {
    try {
      JsonValue events = Json.parse(json).asObject().get("events");
      return events == null
          ? Optional.empty()
          : Optional.of(
              new Chain(events.asArray().values().stream().map(JsonValue::asObject).toList()));
    } catch (ParseException | UnsupportedOperationException _) {
      return Optional.empty();
    }
  }

  Optional<String> fault() {
    JsonValue previous = Json.value("0".repeat(64));
    for (int at = 0; at < events.size(); at++) {
      JsonObject event = events.get(at);
      JsonValue hash = Json.value(hashOf(event));
      if (!hash.equals(event.get(HASH))) {
        return Optional.of("Event " + (at + 1) + " has been changed.");
      }
      if (!previous.equals(event.get("previousHash"))) {
        return Optional.of("An event is missing or out of order at place " + (at + 1) + ".");
      }
      previous = hash;
    }
    return events.isEmpty() ? Optional.of("It has no events.") : Optional.empty();
  }

  /** For a whole trail: it is the attached one, and then the completion of this very file. */
  Optional<String> faultAsSequelOf(Chain attached, String fileSha256) {
    int last = events.size() - 1;
    return fault()
        .or(() -> {
          if (last != attached.events.size()
              || !events.get(last - 1).get(HASH).equals(attached.events.get(last - 1).get(HASH))) {
            return Optional.of(
                "The trail that was given is not the one in the file with one last event.");
          }
          boolean namesFile =
              Json.value("envelope.completed").equals(events.get(last).get("type"))
                  && Json.value(fileSha256).equals(events.get(last).get("documentSha256"));
          return namesFile
              ? Optional.empty()
              : Optional.of("The trail that was given ends with another file than this.");
        });
  }

  /** Empty, which no hash is, for an event that RFC 8785 refuses: one with a name twice. */
  private static String hashOf(JsonObject event) {
    try {
      String canonical =
          new JsonCanonicalizer(new JsonObject(event).remove(HASH).toString()).getEncodedString();
      return Hash.hex(Hash.SHA_256.over(Utf8Encoder.of(canonical)));
    } catch (IOException _) {
      return "";
    }
  }
}
