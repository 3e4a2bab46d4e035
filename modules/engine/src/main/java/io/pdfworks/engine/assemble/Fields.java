package io.pdfworks.engine.assemble;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.structure.ExportValues;
import io.pdfworks.engine.structure.Form;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Carries the form fields that have a widget on a kept page, and joins the forms' settings. */
final class Fields {
  private static final COSName CALCULATION_ORDER = COSName.CO;

  private Fields() {}

  static void carry(Assembly assembly) {
    COSDictionary acroForm = new COSDictionary();
    List<COSBase> roots = new ArrayList<>();
    List<COSDictionary> calculated = new ArrayList<>();
    Namespace names = new Namespace();
    FieldDefaults defaults = new FieldDefaults(acroForm, assembly.warnings());
    for (Excerpt excerpt : assembly.excerpts()) {
      Form form = excerpt.document().form();
      boolean hasFields = excerpt.losesPages() ? prune(excerpt, form) : !form.roots().isEmpty();
      List<COSDictionary> kept = form.roots().stream().filter(excerpt::keeps).toList();
      if (assembly.joinsFiles() || !excerpt.repeats().isEmpty()) {
        FieldNames.keepApart(excerpt, names, assembly.warnings());
      }
      if (hasFields || !excerpt.repeatedFields().isEmpty() || assembly.isSameDocument()) {
        defaults.join(excerpt, kept);
      }
      roots.addAll(kept);
      roots.addAll(excerpt.repeatedFields());
      Cos.dictionaries(form.settings(), CALCULATION_ORDER).stream()
          .filter(excerpt::keeps)
          .forEach(calculated::add);
      Xfa.carry(assembly, excerpt.document(), acroForm);
    }
    if (!roots.isEmpty() || acroForm.size() > 0) {
      acroForm.setItem(COSName.FIELDS, Cos.array(roots));
      Cos.setArray(acroForm, CALCULATION_ORDER, calculated);
      assembly.catalog().setItem(COSName.ACRO_FORM, new COSObject(acroForm));
    }
  }

  /** False if no field is left, listed in the form or not. */
  private static boolean prune(Excerpt excerpt, Form form) {
    List<COSDictionary> leaves = new ArrayList<>(form.withoutWidget());
    for (PlacedPage placed : excerpt.pages()) {
      Cos.dictionaries(placed.page(), COSName.ANNOTS).stream()
          .filter(annotation ->
              Cos.is(annotation, COSName.SUBTYPE, COSName.WIDGET)
                  || annotation.containsKey(COSName.FT))
          .forEach(leaves::add);
    }
    Set<COSDictionary> kept = new LinkedHashSet<>();
    for (COSDictionary leaf : leaves) {
      COSDictionary node = leaf;
      while (node != null && kept.add(node)) {
        excerpt.keep(node);
        node = form.parentOf(node);
      }
    }
    kept.forEach(node -> dropOtherKids(excerpt, node, kept));
    return !kept.isEmpty();
  }

  private static void dropOtherKids(Excerpt excerpt, COSDictionary field, Set<COSDictionary> kept) {
    List<COSDictionary> kids = Cos.dictionaries(field, COSName.KIDS);
    List<Integer> staying =
        IntStream.range(0, kids.size()).filter(i -> kept.contains(kids.get(i))).boxed().toList();
    if (staying.size() == kids.size()) {
      return;
    }
    COSDictionary draft = excerpt.draft(field);
    Cos.setArray(draft, COSName.KIDS, staying.stream().map(kids::get).toList());
    if (Cos.is(field, COSName.FT, COSName.BTN)) {
      ExportValues.follow(field, kids, kept::contains, draft);
    }
  }
}
