package io.pdfworks.engine.tools.forms;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.form.FormEdits;
import io.pdfworks.engine.form.propose.Proposals;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.scene.UnreadableContentException;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Runs the search for fields over a file's pages, and says what it could not do. */
final class Proposing {
  /** Several times what the longest tax forms have. */
  private static final int MOST = 10_000;

  /** A field that the caller places, and that proposals keep clear of. */
  record Placed(Edit edit, String name, long page, Bounds box) {
    static final OptionType<Placed> TYPE = new OptionType<>(FormEdits.FIELD.schema(), Placed::read);

    private static Placed read(JsonValue value, String param) {
      Edit edit = FormEdits.FIELD.reader().read(value, param);
      JsonObject place = Json.object();
      Regions.and()
          .forEach(member -> place.add(member.name(), value.asObject().get(member.name())));
      Options given = OptionType.object(Regions.and()).reader().read(place, param);
      return new Placed(
          edit,
          value.asObject().getString("name", ""),
          given.get(Regions.PAGE),
          Regions.bounds(given));
    }
  }

  private Proposing() {}

  static List<JsonObject> on(Workbench bench, PageRanges pages, List<Placed> placed) {
    Document document = bench.document();
    Proposals proposals =
        new Proposals(
            document, placed.stream().map(Placed::name).toList(), bench.host(), bench.progress());
    List<JsonObject> fields = new ArrayList<>();
    List<String> unread = new ArrayList<>();
    for (int index : new TreeSet<>(bench.indexes(pages.orAll(), document))) {
      bench.progress().working(90 * index / document.pages().size());
      try {
        fields.addAll(
            proposals.on(
                index,
                placed.stream()
                    .filter(field -> field.page == index + 1)
                    .map(Placed::box)
                    .toList()));
      } catch (UnreadableContentException _) {
        unread.add(Integer.toString(index + 1));
      }
      if (fields.size() > MOST) {
        throw new ToolException(
            ToolException.Code.LIMIT_EXCEEDED,
            "pages",
            "These pages have more than 10,000 blanks, which is the limit for one run. Choose fewer pages.");
      }
    }
    if (!unread.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.PAGES_NOT_SEARCHED,
              "No fields are proposed on pages whose content could not be read: "
                  + Warnings.some(unread)
                  + ".");
    }
    if (fields.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.NOTHING_CHANGED,
              "No blank, line or box to fill in was found. Those in a scan or a picture are not seen: place such fields yourself.");
    }
    return fields;
  }
}
