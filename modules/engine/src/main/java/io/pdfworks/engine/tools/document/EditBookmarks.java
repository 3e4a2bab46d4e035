package io.pdfworks.engine.tools.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.NewOutline;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Outline;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Reads a file's bookmarks as a flat list, and replaces them with such a list. */
final class EditBookmarks implements Tool {
  private static final List<Option<?>> VALUES = List.of(BookmarkEntry.OPTION);
  private static final List<COSName> TREE_LINKS =
      List.of(
          COSName.PARENT, COSName.PREV, COSName.NEXT, COSName.FIRST, COSName.LAST, COSName.COUNT);
  private static final List<String> SCHEMES = List.of("https://", "http://", "mailto:", "tel:");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "bookmarks",
        "Edit PDF bookmarks",
        "/edit-pdf-bookmarks",
        "edit",
        "Add, rename, rearrange or remove bookmarks.",
        List.of(Action.OPTION, BookmarkEntry.OPTION));
  }

  @Override
  public void check(Options options, int fileCount) {
    Action.of(options, VALUES);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    OwnBookmarks own = new OwnBookmarks(document);
    if (Action.of(bench.options(), VALUES) == Action.READ) {
      return bench.answers().json(bench.stemWith("bookmarks"), own.toJson());
    }
    List<BookmarkEntry> entries = bench.options().find(BookmarkEntry.OPTION).orElse(List.of());
    Output output =
        bench.assemble(Pick.run(document, 0, document.pages().size()), BookmarkPolicy.DROP);
    NewOutline outline = new NewOutline();
    for (BookmarkEntry entry : entries) {
      bench.progress().checkpoint();
      Optional<Outline.Bookmark> old =
          entry.source().map(source -> own.get(source, entry.param() + ".source"));
      COSDictionary item = new COSDictionary();
      old.ifPresent(bookmark -> item.addAll(bookmark.item()));
      TREE_LINKS.forEach(item::removeItem);
      if (!old.map(OwnBookmarks::titleOf).equals(Optional.of(entry.title()))) {
        item.setItem(COSName.TITLE, Text.toString(entry.title()));
      }
      Optional<COSObject> page =
          ifChanged(entry.page(), old.flatMap(own::pageOf))
              .map(number -> PageRanges.require(document.file(), number, entry.param() + ".page"))
              .map(index -> output.pages().get(index).reference());
      aim(item, page, ifChanged(entry.uri(), old.flatMap(OwnBookmarks::uriOf)), entry.param());
      outline.add(
          entry.level(), item, entry.open().or(() -> old.map(OwnBookmarks::isOpen)).orElse(true));
    }
    output.catalog().setItem(COSName.OUTLINES, outline.finish());
    if (entries.isEmpty()) {
      closePanel(output.catalog(), document, bench.warnings());
    }
    return bench
        .answers()
        .pdf(bench.stemWith(entries.isEmpty() ? "no-bookmarks" : "bookmarked"), output);
  }

  private static <T> Optional<T> ifChanged(Optional<T> given, Optional<T> old) {
    return given.equals(old) ? Optional.empty() : given;
  }

  private static void aim(
      COSDictionary item, Optional<COSObject> page, Optional<String> uri, String param) {
    if (page.isPresent() && uri.isPresent()) {
      throw Options.invalid(param, "has both a page and a uri. Give one of them.");
    }
    if (page.isPresent() || uri.isPresent()) {
      item.removeItem(COSName.SE);
      item.setItem(
          COSName.DEST, page.map(to -> Cos.array(List.of(to, Cos.name("Fit")))).orElse(null));
      item.setItem(COSName.A, uri.map(to -> webAction(to.trim(), param + ".uri")).orElse(null));
    }
  }

  /** PDF wants an address in ASCII. */
  private static COSDictionary webAction(String uri, String param) {
    if (SCHEMES.stream().noneMatch(scheme -> uri.toLowerCase(Locale.ROOT).startsWith(scheme))) {
      throw Options.invalid(param, "must start with one of " + String.join(", ", SCHEMES) + ".");
    }
    StringBuilder ascii = new StringBuilder();
    for (byte b : MetadataField.printable(uri).getBytes(UTF_8)) {
      if (b > ' ' && b <= '~') {
        ascii.append((char) b);
      } else {
        ascii.append('%');
        ascii.append(Integer.toHexString(0x100 + (b & 0xff)).substring(1).toUpperCase(Locale.ROOT));
      }
    }
    COSDictionary action = new COSDictionary();
    action.setItem(COSName.S, COSName.URI);
    action.setItem(COSName.URI, Text.keyToString(ascii.toString()));
    return action;
  }

  private static void closePanel(COSDictionary catalog, Document document, Warnings warnings) {
    if (Cos.is(catalog, COSName.PAGE_MODE, Cos.name("UseOutlines"))) {
      catalog.removeItem(COSName.PAGE_MODE);
    }
    if (document.outline().all().isEmpty()) {
      warnings.add(
          Warnings.Code.NOTHING_CHANGED, document.quotedName() + " has no bookmarks to remove.");
    }
  }
}
