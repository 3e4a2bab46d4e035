package io.pdfworks.esign.signing;

/**
 * What a recipient's request brings.
 *
 * @param link the token of the mailed link
 * @param signerToken what their code was traded for, or empty
 */
public record Pass(String link, String signerToken) {
  @Override
  public String toString() {
    return "Pass[hidden]";
  }
}
