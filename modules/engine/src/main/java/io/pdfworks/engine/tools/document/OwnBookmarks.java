package io.pdfworks.engine.tools.document;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Outline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** The bookmarks that a file came with, in the terms of the options. */
final class OwnBookmarks {
  private final List<Outline.Bookmark> all;
  private final Map<COSDictionary, Long> pageNumbers = new HashMap<>();

  OwnBookmarks(Document document) {
    all = document.outline().all();
    for (int index = 0; index < document.pages().size(); index++) {
      pageNumbers.putIfAbsent(document.pages().get(index), index + 1L);
    }
  }

  static String titleOf(Outline.Bookmark bookmark) {
    return Text.of(bookmark.item().getItem(COSName.TITLE));
  }

  static boolean isOpen(Outline.Bookmark bookmark) {
    return bookmark.item().getInt(COSName.COUNT, 0) > 0
        || bookmark.item().getCOSDictionary(COSName.FIRST) == null;
  }

  static Optional<String> uriOf(Outline.Bookmark bookmark) {
    COSDictionary action = Cos.child(bookmark.item(), COSName.A);
    return Optional.of(Text.of(action.getItem(COSName.URI)))
        .filter(uri -> !uri.isEmpty() && Cos.is(action, COSName.S, COSName.URI));
  }

  Optional<Long> pageOf(Outline.Bookmark bookmark) {
    return Optional.ofNullable(bookmark.page()).map(pageNumbers::get);
  }

  Outline.Bookmark get(int source, String param) {
    if (source >= all.size()) {
      throw Options.invalid(
          param,
          "is "
              + source
              + ", but the file has "
              + Wording.count(all.size(), "bookmark")
              + ", counted from 0. Read them from this same file, or leave it out.");
    }
    return all.get(source);
  }

  JsonObject toJson() {
    JsonArray list = Json.array();
    for (Outline.Bookmark bookmark : all) {
      list.add(
          Json.object()
              .add("title", titleOf(bookmark))
              .add("level", bookmark.level())
              .add("page", pageOf(bookmark).map(page -> Json.value((long) page)).orElse(Json.NULL))
              .add("open", isOpen(bookmark))
              .add("uri", uriOf(bookmark).map(Json::value).orElse(Json.NULL))
              .add("source", bookmark.index()));
    }
    return Json.object().add("bookmarks", list);
  }
}
