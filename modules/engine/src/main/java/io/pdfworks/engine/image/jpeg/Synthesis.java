package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import java.util.ArrayList;
import java.util.List;

/** Makes pixels of coefficients, one row of units behind those that it is given. */
final class Synthesis {
  private final Frame frame;
  private final boolean lumaChroma;
  private final int shrink;
  private final ImageBudget budget;
  private final Raster raster;
  private final List<Plane> planes = new ArrayList<>();
  private int rowsDone;

  Synthesis(Frame frame, boolean lumaChroma, int shrink, ImageBudget budget) {
    if (shrink < 1 || 8 % shrink != 0) {
      throw new IllegalArgumentException("A JPEG shrinks by 1, 2, 4 or 8");
    }
    this.frame = frame;
    this.lumaChroma = lumaChroma;
    this.shrink = shrink;
    this.budget = budget;
    int width = Frame.divideUp(frame.width, shrink);
    raster = budget.raster(width, Frame.divideUp(frame.height, shrink), frame.components.size(), 8);
    frame.components.forEach(component -> planes.add(new Plane(frame, component, shrink, budget)));
  }

  void take(int unitRow) {
    for (Plane plane : planes) {
      plane.take(unitRow);
    }
    paintUpTo(unitRow * frame.unitHeight * 8 / shrink);
  }

  Raster finish() {
    paintUpTo(raster.height());
    return raster;
  }

  private void paintUpTo(int end) {
    budget.checkpoint();
    for (int y = rowsDone; y < end; y++) {
      int to = y * raster.rowBytes();
      if (lumaChroma) {
        convert(planes.get(0).line(y), planes.get(1).line(y), planes.get(2).line(y), to);
      }
      for (int channel = lumaChroma ? 3 : 0; channel < planes.size(); channel++) {
        interleave(planes.get(channel).line(y), to + channel);
      }
    }
    rowsDone = end;
  }

  /** With a fourth channel, the three that come out are inks: the opposites of RGB. */
  private void convert(byte[] lumas, byte[] blues, byte[] reds, int to) {
    byte[] out = raster.samples();
    int channels = raster.channels();
    int flip = channels == 4 ? 0xff : 0;
    for (int x = 0, width = raster.width(); x < width; x++, to += channels) {
      int luma = ((lumas[x] & 0xff) << 16) + (1 << 15);
      int blue = (blues[x] & 0xff) - 128;
      int red = (reds[x] & 0xff) - 128;
      out[to] = (byte) (BlockPainter.clamp((luma + 91_881 * red) >> 16) ^ flip);
      out[to + 1] = (byte) (BlockPainter.clamp((luma - 22_554 * blue - 46_802 * red) >> 16) ^ flip);
      out[to + 2] = (byte) (BlockPainter.clamp((luma + 116_130 * blue) >> 16) ^ flip);
    }
  }

  private void interleave(byte[] line, int to) {
    byte[] out = raster.samples();
    int channels = raster.channels();
    if (channels == 1) {
      System.arraycopy(line, 0, out, to, raster.width());
      return;
    }
    for (int x = 0, width = raster.width(); x < width; x++, to += channels) {
      out[to] = line[x];
    }
  }
}
