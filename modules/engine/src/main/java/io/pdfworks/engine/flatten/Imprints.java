package io.pdfworks.engine.flatten;

import io.pdfworks.engine.content.Appearances;
import io.pdfworks.engine.content.GraphicsState;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.Look;
import io.pdfworks.engine.write.Claims;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;

/** Draws appearances into the content of pages. */
final class Imprints {
  private final Desk desk;
  private final MovedTags tags;
  private final Map<COSStream, COSObject> forms = new HashMap<>();

  Imprints(Desk desk) {
    this.desk = desk;
    tags = new MovedTags(desk.file().catalog());
  }

  void draw(Leaf leaf, Annotation annotation) {
    COSStream appearance = annotation.appearance();
    if (appearance == null) {
      return;
    }
    Matrix placement = Appearances.placement(annotation.dictionary(), appearance);
    if (placement.equals(GraphicsState.ANY_SIZE)) {
      return;
    }
    COSObject form = forms.computeIfAbsent(appearance, _ -> asForm(appearance, leaf, annotation));
    Matrix toSeen = annotation.toSeen(leaf.frame());
    COSBase layer = annotation.dictionary().getItem(COSName.OC);

    boolean isTagged = tags.has(annotation);
    if (!isTagged) {
      Standards.of(desk).conformance().allowForUntagged("a flattened field or comment");
    }
    if (annotation.blendMode() != null) {
      Standards.of(desk).conformance().withdraw("blended colours", "", Claims.ARCHIVAL + "-1");
    }
    if (layer == null && annotation.blendMode() == null && !isTagged) {
      leaf.draw(form, placement.then(toSeen));
      return;
    }
    Look look = Look.of(annotation, appearance, form).moved(toSeen);
    COSObject whole = tags.carry(annotation, leaf, Look.blended(look.drawing(), annotation));
    ((COSDictionary) Objects.requireNonNull(whole.getObject())).setItem(COSName.OC, layer);
    leaf.draw(whole, look.toPage());
  }

  void finish() {
    tags.finish();
  }

  /** As an appearance it could do without a subtype, and find its fonts among those of the form. */
  private COSObject asForm(COSStream appearance, Leaf leaf, Annotation annotation) {
    appearance.setItem(COSName.TYPE, COSName.XOBJECT);
    appearance.setItem(COSName.SUBTYPE, COSName.FORM);
    COSDictionary ofForm =
        Cos.child(Cos.child(desk.file().catalog(), COSName.ACRO_FORM), COSName.DR);
    COSDictionary ofPage = Cos.child(leaf.dictionary(), COSName.RESOURCES);
    LentResources.lend(
        appearance, annotation.is("Widget") ? List.of(ofForm, ofPage) : List.of(ofPage, ofForm));
    return new COSObject(appearance);
  }
}
