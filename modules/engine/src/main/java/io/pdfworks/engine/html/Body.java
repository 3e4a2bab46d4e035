package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.run.Progress;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a document's blocks, each as the element that means it. */
final class Body {
  private static final double USUAL_TEXT_POINTS = 11;

  private final Markup out;
  private final Phrases phrases;
  private final Lists lists;
  private final double textPoints;

  Body(Markup out, Phrases phrases, Typography usual) {
    this.out = out;
    this.phrases = phrases;
    lists = new Lists(out, phrases);
    textPoints = usual.size() >= 6 && usual.size() <= 30 ? usual.size() : USUAL_TEXT_POINTS;
  }

  void write(List<Block> blocks, Progress progress) throws IOException {
    boolean isInNotes = false;
    for (int at = 0; at < blocks.size(); at++) {
      progress.checkpoint();
      Block block = blocks.get(at);
      if (block.first() instanceof Paragraph item && item.isItem()) {
        lists.startItem(item);
        phrases.write(block);
        continue;
      }
      lists.close();
      if (block.is(Role.FOOTNOTE) && !isInNotes) {
        isInNotes = true;
        out.raw("<aside class=\"notes\">\n");
      }
      if (block.first() instanceof Paragraph paragraph) {
        paragraph(paragraph, block);
      } else if (block.first() instanceof Picture picture) {
        boolean hasCaption = at + 1 < blocks.size() && blocks.get(at + 1).is(Role.CAPTION);
        figure(picture, block.parts().get(0).pages(), hasCaption ? blocks.get(++at) : null);
      } else {
        new Tables(out, phrases).write(block);
      }
      out.flushIfFull();
    }
    lists.close();
    out.raw(isInNotes ? "</aside>\n" : "");
  }

  private void paragraph(Paragraph first, Block block) {
    switch (first.role()) {
      case HEADING -> element("h" + Math.max(1, Math.min(6, first.level())), block);
      case QUOTE -> element("blockquote", block);
      case CODE -> element("pre", "code", block);
      case CAPTION -> element("p", "small", block);
      default -> element("p", block);
    }
  }

  private void element(String name, Block block) {
    element(name, "", block);
  }

  private void element(String name, String inner, Block block) {
    Paragraph first = (Paragraph) block.first();
    phrases.start(name, first).raw(inner.isEmpty() ? ">" : "><" + inner + ">");
    out.text(first.marker().isEmpty() ? "" : first.marker() + " ");
    phrases.write(block);
    out.raw((inner.isEmpty() ? "" : "</" + inner + ">") + "</" + name + ">\n");
  }

  /** A picture keeps its size against the text, as far as the screen allows. */
  private void figure(Picture picture, List<Integer> pages, @Nullable Block caption)
      throws IOException {
    Picture.Image image = picture.pixels() == null ? null : picture.pixels().load();
    String words = picture.words();
    phrases.anchors(pages);
    if (image == null && words.isEmpty() && caption == null) {
      return;
    }
    out.raw("<figure>");
    if (image != null) {
      long tenths = Math.round(10 * picture.box().width() / textPoints);
      out.raw("<img alt=\"")
          .text(words)
          .raw("\"")
          .attribute("style", tenths > 0 ? "width:" + tenths / 10 + "." + tenths % 10 + "em" : "")
          .raw(" src=\"data:" + image.type().mediaType() + ";base64,")
          .raw(Base64.getEncoder().encodeToString(image.bytes()))
          .raw("\">");
    } else if (!words.isEmpty()) {
      out.raw("<p>").text(words).raw("</p>");
    }
    if (caption != null) {
      element("figcaption", caption);
    }
    out.raw("</figure>\n");
  }
}
