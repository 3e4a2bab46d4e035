package io.pdfworks.engine;

/**
 * A {@link Facility} broke down in a way that the input may not be to blame for, so another try may
 * succeed. The message is what the user is told after the last one.
 */
public final class PassingFault extends RuntimeException {
  public PassingFault(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
