package io.pdfworks.wasm.build;

import io.pdfworks.engine.Catalogue;
import io.pdfworks.wasm.Strings;
import java.util.HashMap;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Edits classes as they are compiled, so that both hosts use the same sources and libraries. */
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
    Map<String, String> methods = new HashMap<>(CUT);
    // A page sends these tools to the server, so all that only they call can stay out.
    Catalogue.serverToolClasses().forEach(tool -> methods.put(tool, "run"));
    host.add((type, context) -> cut(methods, type, context));
    host.add(Mends::redirectIsBlank);
  }

  private static void redirectIsBlank(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(String.class.getName())) {
      MethodHolder method = type.getMethod(new MethodDescriptor("isBlank", boolean.class));
      ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
      body.invoke(Strings.class, "isBlank", boolean.class, body.var(0, String.class)).returnValue();
    }
  }

  private static void cut(
      Map<String, String> methods, ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.getName().equals(methods.get(type.getName()))) {
        ProgramEmitter.create(method, context.getHierarchy())
            .construct(UnsupportedOperationException.class)
            .raise();
      }
    }
  }
}
