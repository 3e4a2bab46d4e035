package io.pdfworks.engine.scene.layout;

/** What starts an item of a list, or a numbered clause. */
public final class Markers {
  private static final String BULLETS = "•◦▪▫■□●○◆◇❖➢➤►▶▸‣⁃∙·✓✔☐☑☒❑❏★";
  private static final String DASHES = "-–—*+o";
  private static final int LONGEST = 9;

  private Markers() {}

  public static boolean isMarker(String word) {
    return isBullet(word) || isNumber(word) || (word.length() == 1 && DASHES.contains(word));
  }

  /** Unlike a dash or a number, it never starts a line by chance. */
  public static boolean isBullet(String word) {
    char c = word.isEmpty() ? ' ' : word.charAt(0);
    return BULLETS.indexOf(c) >= 0 || (word.length() == 1 && c >= '\ue000' && c <= '\uf8ff');
  }

  /** Such as 1. or a) or (iv) or [12] or 2.1.3 or A.2. */
  public static boolean isNumber(String word) {
    if (word.length() < 2 || word.length() > LONGEST) {
      return false;
    }
    boolean isClosed = ".)]".indexOf(word.charAt(word.length() - 1)) >= 0;
    int start = "([".indexOf(word.charAt(0)) >= 0 ? 1 : 0;
    String count = word.substring(start, Math.max(start, word.length() - (isClosed ? 1 : 0)));
    if (count.isEmpty()) {
      return false;
    }
    boolean isInAppendix =
        count.length() > 2 && count.charAt(1) == '.' && Scripts.isCapital(count.charAt(0));
    if (consistsOf(count.substring(isInAppendix ? 1 : 0), "0123456789.")) {
      int dot = count.indexOf('.');
      return dot < 0 ? isClosed && count.length() <= 3 : dot > 0 && dot <= 2;
    }
    return isClosed
        && ((count.length() == 1 && Scripts.isLetter(count.charAt(0)))
            || consistsOf(count, "ivx")
            || consistsOf(count, "IVX"));
  }

  private static boolean consistsOf(String text, String characters) {
    return text.chars().allMatch(c -> characters.indexOf(c) >= 0);
  }
}
