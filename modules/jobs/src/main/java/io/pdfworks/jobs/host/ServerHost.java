package io.pdfworks.jobs.host;

import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Renderer;
import io.pdfworks.platform.Settings;
import org.springframework.stereotype.Component;

@Component
class ServerHost extends PackagedHost {
  private final Renderer renderer;

  ServerHost(Settings settings) {
    renderer = new PdfBoxRenderer(new StandInFonts(this), settings.limits().imageMegapixels());
  }

  @Override
  public Renderer renderer() {
    return renderer;
  }
}
