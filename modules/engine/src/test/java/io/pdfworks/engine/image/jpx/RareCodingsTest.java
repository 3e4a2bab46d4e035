package io.pdfworks.engine.image.jpx;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.Rasters;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What ImageIO's encoder cannot be asked for, made by opj_compress with the options given. */
class RareCodingsTest {
  /** -n 2 -M 63 */
  private static final String EVERY_BLOCK_STYLE =
      """
      /0//UQApAAAAAAAHAAAACQAAAAAAAAAAAAAABwAAAAkAAAAAAAAAAAABBwEB/1IADAAAAAEAAQQEPwH/XAAHQEBI
      SFD/kAAKAAAAAACYAAH/k9+BstIpEshkMhkSd5avw7hACMxQTIcniLY/LFPHtqUOWRW2Z3gVtt0txbbd0hW2x9pE
      klEkkkkkx9qEkkklkhkMwfURJJJJJJJAJqg0AFU0rBqToQBKAFVKAFVKABVKCb/YgXneRkbPRnx8Rv9/qv65/3+q
      tv9/qrYak4OsSoOsSoOsSgKqSgKqSv/Z
      """;

  /** -n 1 -M 1 -r 2,1.2,1 -ROI c=0,U=3 */
  private static final String RAW_PASSES_LAYERS_AND_A_REGION =
      """
      /0//UQApAAAAAAAHAAAACQAAAAAAAAAAAAAABwAAAAkAAAAAAAAAAAABBwEB/1IADAAAAAMAAAQEAQH/XAAEQED/
      XgAFAAAD/5AACgAAAAAAXgAB/5PfEXASeWUsCcEUXQkZngdK9G1D+fzGoP7EWfTSyoWGw3x43EEpztaG0AAV/IUK
      FCD/f0SPe8Tikaz8/38Ch/hTHnmCFP9/Kq0tUzaWmeb/f//Z
      """;

  /** -n 2 -c [4,4],[4,4] -d 3,5 -p RPCL -TP R */
  private static final String PRECINCTS_AN_ODD_ORIGIN_AND_TILE_PARTS =
      """
      /0//UQApAAAAAAAKAAAADgAAAAMAAAAFAAAACgAAAA4AAAAAAAAAAAABBwEB/1IADgECAAEAAQQEAAEiIv9cAAdA
      QEhIUP+QAAoAAAAAACoAAv+Tz7QMCFS/z7QICXfH1A4FkGka7tHfz7QQCvZjf/+QAAoAAAAAAHEBAv+TwBDAHQQH
      BMAQwPkCAAoGR5NPwHwgwfODgDoIBAb/fwfA+QGAC9q/p+AMDBgSJW1/wPkBT8AMAi8MV7bA+QDAHQQJB8Hzg4+0
      Dh9oGAwCfwFuhwwEP8Hzgp+AFAHQQAR/BXMD/9k=
      """;

  /** -n 3 -POC T1=0,0,1,1,1,CPRL/T1=1,0,1,3,1,RLCP */
  private static final String TWO_PROGRESSIONS =
      """
      /0//UQApAAAAAAAHAAAACQAAAAAAAAAAAAAABwAAAAkAAAAAAAAAAAABBwEB/1IADAAAAAEAAgQEAAH/XAAKQEBI
      SFBISFD/kAAKAAAAAAAqAAL/XwAQAAAAAQEBBAEAAAEDAQH/k9+AOAeORVIuT3//kAAKAAAAAABDAQL/k8faDz8A
      WH2ggA0NbTMgka8MNJAtcAw+qjfH2gsfaFwfUBgngDR9Dwm/3K1P2U4y9Ql/Gp4f/9k=
      """;

  /** -F 4,2,3,8,u@1x1:2x2:2x2 -n 1 -mct 0 */
  private static final String RED_AND_BLUE_WITH_HALVED_CHROMA =
      """
      /0//UQAvAAAAAAAEAAAAAgAAAAAAAAAAAAAABAAAAAIAAAAAAAAAAAADBwEBBwICBwIC/1IADAAAAAEAAAQEAAH/
      XAAEQED/kAAKAAAAAAAkAAH/k8+0HBI4HyDW09PPtAwKRF/PtAwDg+f/2Q==
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        EVERY_BLOCK_STYLE,
        RAW_PASSES_LAYERS_AND_A_REGION,
        PRECINCTS_AN_ODD_ORIGIN_AND_TILE_PARTS,
        TWO_PROGRESSIONS
      })
  void givesBackTheSamplesThatWereEncoded(String file) {
    assertThat(decode(file))
        .isEqualTo(IntStream.range(0, 7 * 9).map(i -> i * i / 7 % 251).toArray());
  }

  @Test
  void subsampledChromaIsStretchedOverItsPixels() {
    assertThat(decode(RED_AND_BLUE_WITH_HALVED_CHROMA))
        .hasSize(24)
        .endsWith(254, 0, 0, 254, 0, 0, 0, 0, 254, 0, 0, 254);
  }

  private static int[] decode(String base64) {
    return Rasters.samplesOf(
        new Jpx(Base64.getMimeDecoder().decode(base64), Jpx.Hints.NONE).colors(1, false, BUDGET));
  }
}
