package io.pdfworks.wasm.build;

import io.pdfworks.wasm.Strings;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Edits libraries as they are compiled, so that they are used unmodified on both hosts. */
public final class Mends implements TeaVMPlugin {
  /** Methods that the engine never calls, but that would bring in AWT and ImageIO. */
  private static final Map<String, String> CUT =
      Map.of(
          "org.apache.pdfbox.filter.DCTFilter", "decode",
          "org.apache.pdfbox.filter.JPXFilter", "decode",
          "org.apache.pdfbox.filter.JBIG2Filter", "decode",
          "org.apache.pdfbox.filter.CCITTFaxFilter", "decode",
          "org.apache.pdfbox.filter.FlateFilter", "decode");

  @Override
  public void install(TeaVMHost host) {
    host.add(Mends::cut);
    host.add(Mends::redirectIsBlank);
  }

  private static void redirectIsBlank(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(String.class.getName())) {
      MethodHolder method = type.getMethod(new MethodDescriptor("isBlank", boolean.class));
      ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
      body.invoke(Strings.class, "isBlank", boolean.class, body.var(0, String.class)).returnValue();
    }
  }

  private static void cut(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getName().equals(CUT.get(type.getName()))) {
        ProgramEmitter.create(method, context.getHierarchy())
            .construct(UnsupportedOperationException.class)
            .raise();
      }
    }
  }
}
