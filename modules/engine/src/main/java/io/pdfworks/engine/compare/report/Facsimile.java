package io.pdfworks.engine.compare.report;

import io.pdfworks.engine.compare.Version;
import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.PageForm;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.read.Sourced;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.write.LazyObject;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A page of one of the versions with its annotations and fields, to be drawn in the report. */
record Facsimile(Document document, COSDictionary page) {
  private static final int UNSEEN = 2 | 32;

  static Facsimile of(Version version, int number) {
    return new Facsimile(version.document(), version.document().pages().get(number - 1));
  }

  PageFrame frame() {
    return PageFrame.of(page);
  }

  /**
   * On white paper, from the origin to its displayed size.
   *
   * @param tint what black turns into; null to leave it as it is
   */
  COSObject form(@Nullable String tint) {
    return new LazyObject(() -> stream(tint));
  }

  private NewStream stream(@Nullable String tint) {
    PageFrame frame = frame();
    String paper = Canvas.path(new Bounds(0, 0, frame.width(), frame.height())) + " f\n";
    COSDictionary forms = new COSDictionary();
    StringBuilder operators = new StringBuilder("q 1 g " + paper + "Q\n");
    // Resources that all pages share would bring along the pictures of those that are not shown.
    COSDictionary used = document.resourceUse().usedBy(page);
    if (used != null) {
      COSDictionary alone = Sourced.copyOf(page);
      alone.setItem(COSName.RESOURCES, used);
      forms.setItem("Page", PageForm.of(alone).reference());
      operators.append("/Page Do\n");
    }
    for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
      if (appearance(annotation) instanceof COSStream look
          && Box.of(look, COSName.BBOX) != null
          && Box.of(annotation, COSName.RECT) != null
          && (annotation.getInt(COSName.F, 0) & UNSEEN) == 0) {
        String name = "Annotation" + forms.size();
        COSDictionary form = Sourced.copyOf(look);
        form.setItem(COSName.SUBTYPE, COSName.FORM);
        forms.setItem(name, new COSObject(form));
        Matrix place = Appearances.placement(annotation, look).then(frame.toDisplay());
        boolean isHighlight = Text.of(annotation.getItem(COSName.SUBTYPE)).equals("Highlight");
        operators.append(
            Operators.within(place, (isHighlight ? "/Multiply gs /" : "/") + name + " Do\n"));
      }
    }
    if (tint != null) {
      operators.append("/Screen gs ").append(tint).append(" rg ").append(paper);
    }
    Size size = new Size(frame.width(), frame.height());
    NewStream form = new Drawing(size, operators.toString(), Blending.resources(forms)).toForm();
    form.setItem(COSName.GROUP, Blending.group());
    return form;
  }

  private static @Nullable COSBase appearance(COSDictionary annotation) {
    COSBase normal = Cos.child(annotation, COSName.AP).getDictionaryObject(COSName.N);
    COSName state = annotation.getCOSName(COSName.AS);
    return normal instanceof COSDictionary states && !(normal instanceof COSStream) && state != null
        ? states.getDictionaryObject(state)
        : normal;
  }
}
