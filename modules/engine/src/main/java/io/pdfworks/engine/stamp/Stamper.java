package io.pdfworks.engine.stamp;

import io.pdfworks.engine.content.OpenState;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.layout.PageForm;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.LazyObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/**
 * Puts stamps on the pages of one output. A page's own streams stay as they are, between one that
 * saves the graphics state and one that closes whatever they left open.
 */
public final class Stamper {
  private final Progress progress;
  private final PageResources resources = new PageResources();

  /** Names are the page's own, so most pages of a file can share these few streams. */
  private final Map<String, COSObject> streams = new HashMap<>();

  public Stamper(Progress progress) {
    this.progress = progress;
  }

  /** The page must be an output's own dictionary. */
  public void under(COSDictionary page, List<Stamp> stamps) {
    progress.checkpoint();
    setContents(page, draw(page, stamps), "");
  }

  /** The page must be an output's own dictionary. */
  public void over(COSDictionary page, List<Stamp> stamps) {
    progress.checkpoint();
    Bytes content = PageContent.bytes(page);
    if (content == null) {
      // Whatever a viewer makes of content that cannot be decoded, it has drawn the stamps by then.
      under(page, stamps);
    } else if (Ending.swallowsWhatFollows(content)) {
      String own = asForm(page);
      page.removeItem(COSName.CONTENTS);
      setContents(page, own + draw(page, stamps), "");
    } else {
      OpenState open = OpenState.of(content);
      setContents(page, "q\n".repeat(1 + open.missingSaves()), closing(open) + draw(page, stamps));
    }
  }

  /** The end of a form also ends a token. */
  private String asForm(COSDictionary page) {
    COSObject form = PageForm.of(new COSDictionary(page)).reference();
    return Operators.within(
        PageFrame.of(page).toUserSpace(),
        "/" + resources.add(page, List.of(form)).get(0) + " Do\n");
  }

  /** The line break ends a comment, or a keyword that the next stream would lengthen. */
  private static String closing(OpenState open) {
    return "\n"
        + (open.inPath() ? "n\n" : "")
        + (open.inText() ? "ET\n" : "")
        + "EMC\n".repeat(open.openMarks())
        + "Q\n".repeat(open.openSaves() + 1);
  }

  private String draw(COSDictionary page, List<Stamp> stamps) {
    List<String> names = resources.add(page, stamps.stream().map(Stamp::form).toList());
    StringBuilder operators = new StringBuilder();
    for (int i = 0; i < stamps.size(); i++) {
      operators.append(stamps.get(i).kind().mark("/" + names.get(i) + " Do\n"));
    }
    return Operators.within(PageFrame.of(page).toUserSpace(), operators.toString());
  }

  private void setContents(COSDictionary page, String before, String after) {
    List<COSBase> contents = Cos.items(page.getItem(COSName.CONTENTS));
    // Poppler draws nothing of a page whose list has anything else in it.
    contents.removeIf(item -> !(Cos.resolve(item) instanceof COSStream));
    contents.add(0, stream(before));
    if (!after.isEmpty()) {
      contents.add(stream(after));
    }
    page.setItem(COSName.CONTENTS, Cos.array(contents));
  }

  private COSObject stream(String operators) {
    return streams.computeIfAbsent(
        operators, _ -> new LazyObject(() -> Operators.stream(operators)));
  }
}
