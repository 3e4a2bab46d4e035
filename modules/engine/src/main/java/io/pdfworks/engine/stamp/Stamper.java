package io.pdfworks.engine.stamp;

import io.pdfworks.engine.content.OpenState;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.layout.PageForm;
import io.pdfworks.engine.read.Peek;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.PageContent;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.LazyObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts stamps on the pages of one output. A page's own streams stay as they are, between one that
 * saves the graphics state and one that closes whatever they left open.
 */
public final class Stamper {
  private final Progress progress;
  private final Warnings warnings;
  private final PageResources resources = new PageResources();

  /** Names are the page's own, so most pages of a file can share these few streams. */
  private final Map<String, COSObject> streams = new HashMap<>();

  public Stamper(Progress progress, Warnings warnings) {
    this.warnings = warnings;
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
    Bytes content = decoded(page);
    if (content == null || content.size() == 0) {
      // Whatever a viewer makes of content that cannot be decoded, it has drawn the stamps by then.
      under(page, stamps);
      return;
    }
    OpenState open = OpenState.of(content);
    Damage damage = Damage.of(content);
    boolean isTagged = page.containsKey(COSName.STRUCT_PARENTS);
    if (damage == Damage.CUT_OFF || (damage == Damage.JUNK && !isTagged)) {
      if (isTagged) {
        warnings.add(
            Warnings.Code.TAGS_DROPPED,
            "A page's content is cut off. It is stamped, but screen readers no longer find its text by its tags.");
      }
      String own = asForm(page) + "EMC\n".repeat(damage == Damage.CUT_OFF ? open.openMarks() : 0);
      page.removeItem(COSName.CONTENTS);
      setContents(page, own + draw(page, stamps), "");
    } else {
      setContents(
          page, "q\n".repeat(1 + open.missingSaves()), open.closing() + "Q\n" + draw(page, stamps));
    }
  }

  /** Viewers carry on after a form, however it ends. Tags do not follow content into it. */
  private String asForm(COSDictionary page) {
    COSObject form = PageForm.of(new COSDictionary(page)).reference();
    return Operators.within(
        PageFrame.of(page).toUserSpace(),
        "/" + resources.add(page, List.of(form)).get(0) + " Do\n");
  }

  private String draw(COSDictionary page, List<Stamp> stamps) {
    if (page.getInt(COSName.ROTATE, 0) % 90 != 0) {
      // Most viewers ignore such a turn. MuPDF rounds it, and would show the stamp on its side.
      page.removeItem(COSName.ROTATE);
    }
    List<String> names = resources.add(page, stamps.stream().map(Stamp::form).toList());
    StringBuilder operators = new StringBuilder();
    for (int i = 0; i < stamps.size(); i++) {
      operators.append(stamps.get(i).kind().mark("/" + names.get(i) + " Do\n"));
    }
    return Operators.within(PageFrame.of(page).toUserSpace(), operators.toString());
  }

  private void setContents(COSDictionary page, String before, String after) {
    List<COSBase> contents = contentsOf(page);
    // Poppler draws nothing of a page whose list has anything else in it.
    contents.removeIf(item -> !(Peek.at(item) instanceof COSStream));
    contents.add(0, stream(before));
    if (!after.isEmpty()) {
      contents.add(stream(after));
    }
    page.setItem(COSName.CONTENTS, Cos.array(contents));
  }

  private static @Nullable Bytes decoded(COSDictionary page) {
    COSArray streams = new COSArray();
    contentsOf(page).forEach(item -> streams.add(Peek.at(item)));
    COSDictionary standIn = new COSDictionary();
    standIn.setItem(COSName.CONTENTS, streams);
    return PageContent.bytes(standIn);
  }

  private static List<COSBase> contentsOf(COSDictionary page) {
    COSBase contents = page.getItem(COSName.CONTENTS);
    return Peek.at(contents) instanceof COSArray array
        ? Cos.items(array)
        : new ArrayList<>(Collections.singleton(contents));
  }

  private COSObject stream(String operators) {
    return streams.computeIfAbsent(
        operators, _ -> new LazyObject(() -> Operators.stream(operators)));
  }
}
