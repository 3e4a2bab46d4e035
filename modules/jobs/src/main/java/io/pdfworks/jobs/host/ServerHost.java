package io.pdfworks.jobs.host;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Renderer;
import io.pdfworks.platform.Features;
import io.pdfworks.platform.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class ServerHost extends PackagedHost {
  private final Renderer renderer;
  private final List<Facility> facilities;
  private final Features features;

  ServerHost(Settings settings, List<Facility> facilities, Features features) {
    this.features = features;
    this.facilities = facilities;
    renderer = new PdfBoxRenderer(new StandInFonts(this), settings.limits().imageMegapixels());
  }

  @Override
  public <T extends Facility> @Nullable T facility(Class<T> kind) {
    return facilities.stream().filter(kind::isInstance).map(kind::cast).findFirst().orElse(null);
  }

  @Override
  public boolean offers(String tool) {
    return features.isOn(Features.tool(tool));
  }

  @Override
  public Renderer renderer() {
    return renderer;
  }
}
