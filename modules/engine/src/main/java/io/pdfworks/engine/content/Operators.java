package io.pdfworks.engine.content;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The operators that PDF defines. */
public final class Operators {
  private static final Set<String> PATH = words("m l c v y h re W W*");
  private static final Set<String> SHOWING = words("Tj TJ ' \"");
  private static final Set<String> OTHERS =
      words(
          "b B b* B* BDC BI BMC BT BX cm CS cs d d0 d1 Do DP EMC ET EX f F f* G g gs i j J K k M MP n"
              + " q Q RG rg ri s S SC sc SCN scn sh T* Tc Td TD Tf TL Tm Tr Ts Tw Tz w");

  private Operators() {}

  public static boolean exists(String operator) {
    return OTHERS.contains(operator) || buildsPath(operator) || showsText(operator);
  }

  /** Or marks it as a clip. */
  public static boolean buildsPath(String operator) {
    return PATH.contains(operator);
  }

  public static boolean showsText(String operator) {
    return SHOWING.contains(operator);
  }

  /** Those that may carry a dictionary, and so strings that are never drawn. */
  public static boolean takesProperties(String operator) {
    return operator.equals("BDC") || operator.equals("DP");
  }

  private static Set<String> words(String words) {
    return new HashSet<>(Arrays.asList(words.split(" ")));
  }
}
