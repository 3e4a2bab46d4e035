package io.pdfworks.app;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.facilities.OfficePrinter;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.stereotype.Component;

/** Stands before the test server's LibreOffice, and passes all on unless a test says otherwise. */
@Component
class FaultyOffice implements BeanPostProcessor {
  private volatile Consumer<Monitor> beforePrinting = _ -> {};
  private volatile String missing;

  void beforePrinting(Consumer<Monitor> fault) {
    beforePrinting = fault;
  }

  void goMissing(String reason) {
    missing = reason;
  }

  void mend() {
    beforePrinting = _ -> {};
    missing = null;
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String name) {
    return bean instanceof OfficePrinter real ? new Printer(real) : bean;
  }

  private final class Printer implements OfficePrinter {
    private final OfficePrinter real;

    Printer(OfficePrinter real) {
      this.real = real;
    }

    @Override
    public String name() {
      return real.name();
    }

    @Override
    public Map<String, Object> facts() {
      return real.facts();
    }

    @Override
    public Optional<String> whyUnavailable() {
      return Optional.ofNullable(missing).or(real::whyUnavailable);
    }

    @Override
    public Printout print(Source file, Order order, Monitor monitor) throws IOException {
      beforePrinting.accept(monitor);
      return real.print(file, order, monitor);
    }
  }
}
