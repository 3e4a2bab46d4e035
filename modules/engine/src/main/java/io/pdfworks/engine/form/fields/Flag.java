package io.pdfworks.engine.form.fields;

/** The bits of a field's /Ff, by the specification's numbers. */
public enum Flag {
  READ_ONLY(1),
  REQUIRED(2),
  MULTILINE(13),
  PASSWORD(14),
  NO_TOGGLE_TO_OFF(15),
  RADIO(16),
  PUSH_BUTTON(17),
  COMBO(18),
  EDITABLE(19),
  MULTIPLE(22),
  COMB(25),
  RADIOS_IN_UNISON(26);

  private final int position;

  Flag(int position) {
    this.position = position;
  }

  public int mask() {
    return 1 << (position - 1);
  }
}
