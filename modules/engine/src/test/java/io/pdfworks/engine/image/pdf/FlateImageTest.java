package io.pdfworks.engine.image.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.PackedImage;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.RowFilters;
import io.pdfworks.engine.write.Deflate;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.filter.FilterFactory;
import org.junit.jupiter.api.Test;

class FlateImageTest {
  @Property(seed = "1", tries = 100)
  void pdfBoxUndoesTheRowFilters(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int width = 1 + random.nextInt(200);
    int channels = 1 + random.nextInt(4);
    Raster raster =
        random.nextBoolean()
            ? Rasters.photograph(random, width, 12, channels)
            : Rasters.noise(random, width, 12, channels, 1 << random.nextInt(5));

    byte[] data = Deflate.QUICK.compress(RowFilters.apply(raster)).toArray();

    assertThat(unpack(new PackedImage(COSName.FLATE_DECODE, RowFilters.parameters(raster), data)))
        .isEqualTo(raster.samples());
  }

  @Test
  void aPhotographIsFiltered() throws IOException {
    Raster photograph = Rasters.photograph(new Random(1), 300, 400, 3);

    PackedImage packed = FlateImage.pack(photograph);

    assertThat(packed.parameters()).isNotNull();
    assertThat(unpack(packed)).isEqualTo(photograph.samples());
  }

  @Test
  void aFewColoursInNoOrderAreNotFiltered() throws IOException {
    Raster dithered = Rasters.noise(new Random(1), 300, 400, 1, 8);
    for (int i = 0; i < dithered.samples().length; i++) {
      dithered.samples()[i] &= 0x51;
    }

    PackedImage packed = FlateImage.pack(dithered);

    assertThat(packed.parameters()).isNull();
    assertThat(unpack(packed)).isEqualTo(dithered.samples());
  }

  private static byte[] unpack(PackedImage packed) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FilterFactory.INSTANCE
        .getFilter(packed.filter())
        .decode(new ByteArrayInputStream(packed.data()), out, packed.toStream(), 0);
    return out.toByteArray();
  }
}
