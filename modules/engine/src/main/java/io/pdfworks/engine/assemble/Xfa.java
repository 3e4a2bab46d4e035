package io.pdfworks.engine.assemble;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Form;
import io.pdfworks.engine.write.Output;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** XFA describes the whole form by itself, so it would bring back what was dropped or moved. */
public final class Xfa {
  private Xfa() {}

  /** For a tool that goes on to move what is on the pages. */
  public static void drop(Output output, Document document, Warnings warnings) {
    COSDictionary acroForm = Cos.child(output.catalog(), COSName.ACRO_FORM);
    if (acroForm.containsKey(COSName.XFA)) {
      acroForm.removeItem(COSName.XFA);
      output.catalog().removeItem(Form.NEEDS_RENDERING);
      warn(document, warnings);
    }
  }

  static void carry(Assembly assembly, Document document, COSDictionary acroForm) {
    Form form = document.form();
    if (form.xfa() == Form.Xfa.NONE) {
      return;
    }
    if (assembly.isSameDocument()) {
      acroForm.setItem(COSName.XFA, form.settings().getItem(COSName.XFA));
      assembly
          .catalog()
          .setItem(Form.NEEDS_RENDERING, document.catalog().getItem(Form.NEEDS_RENDERING));
    } else {
      warn(document, assembly.warnings());
    }
  }

  private static void warn(Document document, Warnings warnings) {
    String harm =
        document.form().xfa() == Form.Xfa.STATIC
            ? " has an XFA form, which cannot follow a change of pages. Its ordinary fields were kept, without XFA's scripts."
            : " is a dynamic XFA form, which draws its own pages, so the result has only its placeholder page. Print the form to PDF from Adobe Reader first.";
    warnings.add(Warnings.Code.XFA_DROPPED, document.quotedName() + harm);
  }
}
