package io.pdfworks.engine.image.jpx;

import java.util.ArrayList;
import java.util.List;

/** Takes one tile from its packets to its samples. */
final class Tile {
  private final Settings settings;
  private final Allowance allowance;

  /** For each component, from the lowest up. */
  private final List<List<Resolution>> resolutions = new ArrayList<>();

  Tile(Grid grid, Codestream.TileData data, Allowance allowance) {
    this.allowance = allowance;
    settings = data.settings();
    List<Precinct> precincts = new ArrayList<>();
    for (int component = 0; component < grid.components().size(); component++) {
      List<Resolution> levels = new ArrayList<>();
      Style style = settings.style(component);
      for (int level = 0; level <= style.levels(); level++) {
        Resolution resolution =
            new Resolution(
                grid.tile(data.index()),
                component,
                grid.components().get(component),
                style,
                level,
                allowance);
        levels.add(resolution);
        precincts.addAll(resolution.precincts);
      }
      resolutions.add(levels);
    }
    PacketReader reader = new PacketReader(data, allowance);
    for (Progression progression : settings.progressions()) {
      progression.follow(precincts, settings.general().layers(), reader, allowance);
    }
  }

  void paint(Mosaic mosaic, int halvings) {
    int component = 0;
    if (settings.general().isLumaChroma() && resolutions.size() >= 3) {
      Plane[] planes = {plane(0, halvings), plane(1, halvings), plane(2, halvings)};
      Plane.toRgb(planes[0], planes[1], planes[2]);
      for (; component < planes.length; component++) {
        mosaic.put(component, planes[component]);
      }
    }
    for (; component < resolutions.size(); component++) {
      mosaic.put(component, plane(component, halvings));
    }
  }

  private Plane plane(int component, int halvings) {
    List<Resolution> levels = resolutions.get(component);
    Plane plane = coefficients(levels.get(0));
    for (Resolution resolution : levels.subList(1, levels.size() - halvings)) {
      Plane finer = coefficients(resolution);
      Wavelet.synthesize(plane, finer, allowance.budget);
      plane = finer;
    }
    return plane;
  }

  private Plane coefficients(Resolution resolution) {
    int[] samples = allowance.budget.allocate(resolution.rect.area(), int[]::new);
    Plane plane = new Plane(resolution.rect, samples, resolution.style.isReversible());
    for (Band band : resolution.bands()) {
      Dequantizer dequantizer = new Dequantizer(settings, resolution, band, plane);
      for (Precinct precinct : resolution.precincts) {
        for (Block block : precinct.blocksIn(band)) {
          allowance.budget.checkpoint();
          dequantizer.put(block);
        }
      }
    }
    return plane;
  }
}
